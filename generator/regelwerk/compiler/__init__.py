"""From a pack's files to a checked `Pack`, or to its problems. `pipeline` lists the passes."""
