"""The command line: reads arguments, makes the library's calls and prints their results."""

from regelwerk.messages import Domain

_ = Domain("cli")


def main() -> int:
    """The `regelwerk` program."""
    from regelwerk.cli.process import run_as_process

    return run_as_process()
