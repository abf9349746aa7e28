"""`python -m sheetpress`."""

from sheetpress.cli import main

if __name__ == "__main__":
    main()
