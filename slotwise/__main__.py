"""`python -m slotwise` is the `slotwise` command."""

from slotwise.cli import main

if __name__ == "__main__":
    main()
