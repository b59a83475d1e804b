models:
  - name: chats
    description: One row for each chat with a twin.
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: Joins utterances and cognitive_traces.
      - name: person_key
        description: A hash of the person's id and name.
      - name: name
        description: Whose twin it is.
      - name: chat_number
        description: Its place among the chats with that twin, from 1.
      - name: lines
        description: The lines that the user typed.
      - name: replies
        description: Those that got a reply.
      - name: ignition_rate
        description: The share of replies whose last cycle had a broadcast.
      - name: mean_conflict
        description: The mean of each reply's sharpest conflict.
      - name: last_octant
        description: The mood in which it ended.
      - name: leading_module
        description: The module that was broadcast most. A tie goes to the first by name.
      - name: memories
        description: The things that the twin remembered as it began.
