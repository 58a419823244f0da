"""`python -m fieldwise`."""

import sys

from fieldwise.cli import main

if __name__ == "__main__":
    sys.exit(main())
