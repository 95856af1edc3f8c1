"""Speed, memory and playing strength. Run each with `python -m benchmarks.NAME`."""
