seeds:
  - name: published_module_activity
    description: CogniPair's Tables 6 and 8, each from one example conversation.
    config:
      column_types: {activation: double}
    columns:
      - name: setting
        description: dating (Table 6) or interview (Table 8).
      - name: module
        description: The module of the mind.
      - name: phase
        description: The phase or the stage.
      - name: activation
        description: The published figure, which the paper does not define.
