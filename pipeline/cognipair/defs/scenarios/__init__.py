"""What the pipeline must know of each scenario: who takes part, its runs, and their parts."""
