models:
  - name: discussion_outcomes
    description: One row for each issue in each meeting.
    data_tests:
      - keeps_rules:
          name: discussion_outcomes_keeps_its_rules
          arguments:
            key:
              - run_id
              - encounter_id
              - issue
            rules:
              - support between 0 and 1
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The meeting.
      - name: wave
        description: The number of the repeat.
      - name: item
        description: Its place on the agenda, from 1.
      - name: issue
        description: The issue.
      - name: quorum
        description: The support that agreement needs.
      - name: forms_teams
        description: Whether people split into teams on it.
      - name: leading_option
        description: The option with most people. A tie goes by name.
      - name: support
        description: The share of the people on that option.
      - name: camps
        description: Who ended where, in words.
      - name: is_agreed
        description: Whether the support, or its rounding to a whole percent, reaches the quorum. Null for teams.
      - name: outcome
        description: The result, in words.
