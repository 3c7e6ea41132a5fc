import sys

from regelwerk.cli import main

sys.exit(main())
