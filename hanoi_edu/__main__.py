"""`python -m hanoi_edu` is `hanoi-edu`, for computers where that is not on the PATH."""

from hanoi_edu.cli import main

if __name__ == "__main__":
    main()
