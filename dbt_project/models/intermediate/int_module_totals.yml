models:
  - name: int_module_totals
    description: One row for each run, twin, phase and module.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: wave
        description: The evening.
      - name: agent_id
        description: The twin that thinks.
      - name: phase
        description: The phase of the date.
      - name: module
        description: The module of the mind.
      - name: cycles
        description: The cycles that it took part in.
      - name: broadcasts
        description: Those that it won.
      - name: salience
        description: Its mean salience.
      - name: weight
        description: Its mean weight.
      - name: conflict_emotion
        description: Conflict with emotion, from 0 to 1.
      - name: conflict_memory
        description: Conflict with memory, from 0 to 1.
      - name: conflict_planning
        description: Conflict with planning, from 0 to 1.
      - name: conflict_social_norms
        description: Conflict with social_norms, from 0 to 1.
      - name: conflict_goal_tracking
        description: Conflict with goal_tracking, from 0 to 1.
