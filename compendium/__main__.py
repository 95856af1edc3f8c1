import sys

from compendium.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # In a built folder, the computer players' process is this same program.
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
