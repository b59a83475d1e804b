seeds:
  - name: published_figure_notes
    description: One row for each explanation in the audit.
    columns:
      - name: note
        description: The key of the explanation.
      - name: explanation
        description: Why the values differ.
