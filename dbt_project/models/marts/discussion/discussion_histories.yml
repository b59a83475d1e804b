models:
  - name: discussion_histories
    description: One row for each line and each person who heard it.
    data_tests:
      - keeps_rules:
          name: discussion_histories_keeps_its_rules
          arguments:
            key:
              - run_id
              - encounter_id
              - utterance_index
              - listener_id
            rules:
              - speaker_id != listener_id
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The meeting.
      - name: wave
        description: The number of the repeat.
      - name: utterance_index
        description: Its place in the meeting, from 0.
      - name: speaker_id
        description: Who speaks.
      - name: listener_id
        description: Who hears.
      - name: is_addressed
        description: Whether it is said to this listener.
      - name: act
        description: The speech act.
      - name: topic
        description: The option that it is about.
      - name: text
        description: The words.
      - name: sway
        description: The mean distance that it moved the listener's leanings on the issue.
