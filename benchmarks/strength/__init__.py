"""How strong the computer players are. Run it as `python -m benchmarks.strength`."""
