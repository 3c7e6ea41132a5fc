"""The modules that every generated package gets a copy of. They import only each other."""
