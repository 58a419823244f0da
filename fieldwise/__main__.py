"""`python -m fieldwise`."""

import sys

from fieldwise.cli import program

if __name__ == "__main__":
    sys.exit(program())
