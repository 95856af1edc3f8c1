"""Speed, memory and playing strength. Run each with `python -m benchmarks.NAME`."""

import os

# Whatever a benchmark presses, nothing listens on the network.
os.environ["COMPENDIUM_ADDRESS"] = "127.0.0.1"
