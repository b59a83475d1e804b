seeds:
  - name: published_figures
    description: >-
      One row for each figure of the CogniPair paper. The values are those of Tables 9 and 11 and section
      4.2.1 of arXiv 2506.03543. Only `paper_audit` reads them.
    columns:
      - name: figure_id
        description: The figure's place in the audit.
      - name: source
        description: The paper's table or figure.
      - name: section
        description: The part of the table or figure.
      - name: label
        description: The row or bar.
      - name: subject
        description: Whether the paper gives it for humans or for its agents.
      - name: architecture
        description: How the mind is wired.
      - name: evolution
        description: static, partial or full.
      - name: unit
        description: percent, points or r.
      - name: published
        description: The paper's value; null where it prints none.
      - name: published_error
        description: The paper's plus-or-minus, which it does not define.
      - name: metric
        description: Our figure that stands for it.
      - name: survey
        description: t1, mid, t2, t3 or hindsight.
      - name: attribute
        description: The attribute.
      - name: scale
        description: What turns ours into the paper's unit.
      - name: note
        description: The key of the explanation.
