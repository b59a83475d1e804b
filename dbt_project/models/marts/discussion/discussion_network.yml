models:
  - name: discussion_network
    description: One row for each ordered pair who could talk to each other in a meeting.
    data_tests:
      - keeps_rules:
          name: discussion_network_keeps_its_rules
          arguments:
            key:
              - run_id
              - encounter_id
              - speaker_id
              - listener_id
            rules:
              - addressed <= heard
              - agreement between 0 and 1
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The meeting.
      - name: wave
        description: The number of the repeat.
      - name: speaker_id
        description: Who speaks.
      - name: listener_id
        description: Who hears.
      - name: heard
        description: The speaker's lines that the listener heard.
      - name: influence
        description: How far those moved the listener's leanings in all.
      - name: first_regard
        description: The listener's regard for the speaker at the start.
      - name: regard
        description: The same at the end.
      - name: addressed
        description: The lines that were said to the listener.
      - name: agreement
        description: The share of the issues on which the two end with one vote or in one team.
