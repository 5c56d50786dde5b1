"""`python -m rinkside`."""

from rinkside.cli import main

if __name__ == "__main__":
    main()
