"""One module a command. `dispatch.COMMANDS` lists them."""
