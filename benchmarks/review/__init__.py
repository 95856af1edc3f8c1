"""How well the review tells blunders from good moves."""
