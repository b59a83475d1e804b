models:
  - name: int_pair_counts
    description: One row for each slice and block.
    columns:
      - name: slice_id
        description: A hash of the entry, the outcome and the slice.
      - name: yes_block
        description: The block of the yeses.
      - name: ordered_pairs
        description: For each block of noes, the pairs in which the yes had the higher forecast.
