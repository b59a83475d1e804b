sources:
  - name: raw
    description: What Python writes. sql/raw.sql gives the columns.
    tables:
      - name: cohorts
        description: One row for each cohort.
        config: {meta: {dagster: {asset_key: [raw, cohorts]}}}
      - name: participants
        description: Sign-up answers.
        config: {meta: {dagster: {asset_key: [raw, participants]}}}
      - name: seating
        description: Who met whom, and in which round.
        config: {meta: {dagster: {asset_key: [raw, seating]}}}
      - name: human_dates
        description: Each side of each real date.
        config: {meta: {dagster: {asset_key: [raw, human_dates]}}}
      - name: human_surveys
        description: Importance and self-ratings at each survey.
        config: {meta: {dagster: {asset_key: [raw, human_surveys]}}}
      - name: cleaning_log
        description: What the reader dropped, clipped, rescaled or filled.
        config: {meta: {dagster: {asset_key: [raw, cleaning_log]}}}
      - name: agent_profiles
        description: Each twin's traits and starting preferences.
        config: {meta: {dagster: {asset_key: [raw, agent_profiles]}}}
      - name: runs
        description: One row for each run.
        config: {meta: {dagster: {asset_key: [raw, runs]}}}
      - name: simulated_dates
        description: Each side of each simulated date.
        config: {meta: {dagster: {asset_key: [raw, simulated_dates]}}}
      - name: utterances
        description: What the twins said.
        config: {meta: {dagster: {asset_key: [raw, utterances]}}}
      - name: cognitive_traces
        description: Each module in each workspace cycle.
        config: {meta: {dagster: {asset_key: [raw, cognitive_traces]}}}
      - name: agent_surveys
        description: The twins' survey answers.
        config: {meta: {dagster: {asset_key: [raw, agent_surveys]}}}
      - name: preference_paths
        description: Each twin's preferences after each date.
        config: {meta: {dagster: {asset_key: [raw, preference_paths]}}}
      - name: thoughts
        description: Thoughts with no utterance.
        config: {meta: {dagster: {asset_key: [raw, thoughts]}}}
      - name: experiment_sittings
        description: Each participant in each repeat of an experiment.
        config: {meta: {dagster: {asset_key: [raw, experiment_sittings]}}}
      - name: experiment_responses
        description: Each participant's measures.
        config: {meta: {dagster: {asset_key: [raw, experiment_responses]}}}
      - name: experiment_contrasts
        description: The effects that each experiment is about.
        config: {meta: {dagster: {asset_key: [raw, experiment_contrasts]}}}
      - name: experiment_feelings
        description: Mean emotions and mood at each moment of an experiment.
        config: {meta: {dagster: {asset_key: [raw, experiment_feelings]}}}
      - name: town_residents
        description: The town's fictional residents.
        config: {meta: {dagster: {asset_key: [raw, town_residents]}}}
      - name: town_scopes
        description: The stretches of a day that are scored.
        config: {meta: {dagster: {asset_key: [raw, town_scopes]}}}
      - name: town_ticks
        description: Each resident in each quarter hour.
        config: {meta: {dagster: {asset_key: [raw, town_ticks]}}}
      - name: town_talks
        description: Each talk in the town.
        config: {meta: {dagster: {asset_key: [raw, town_talks]}}}
      - name: town_choices
        description: Each choice that a resident made.
        config: {meta: {dagster: {asset_key: [raw, town_choices]}}}
      - name: town_relations
        description: What residents think of each other, at the start and the end.
        config: {meta: {dagster: {asset_key: [raw, town_relations]}}}
      - name: town_memos
        description: Appointments and agreed meetings.
        config: {meta: {dagster: {asset_key: [raw, town_memos]}}}
      - name: town_scores
        description: The four criteria, computed.
        config: {meta: {dagster: {asset_key: [raw, town_scores]}}}
      - name: town_ratings
        description: The four criteria, as a model judge or people rated them.
        config: {meta: {dagster: {asset_key: [raw, town_ratings]}}}
      - name: reference_forecasts
        description: The reference models' held-out forecasts of decisions.
        config: {meta: {dagster: {asset_key: [raw, reference_forecasts]}}}
      - name: reference_surveys
        description: The reference models' held-out forecasts of later surveys.
        config: {meta: {dagster: {asset_key: [raw, reference_surveys]}}}
      - name: wave_blocks
        description: The bootstrap block of each wave.
        config: {meta: {dagster: {asset_key: [raw, wave_blocks]}}}
      - name: resample_weights
        description: How often each block is drawn in each resample.
        config: {meta: {dagster: {asset_key: [raw, resample_weights]}}}
      - name: interval_multipliers
        description: Bootstrap standard deviations in half a 95% interval.
        config: {meta: {dagster: {asset_key: [raw, interval_multipliers]}}}
      - name: failed_dates
        description: Dates that a language model could not finish, with the reason.
        config: {meta: {dagster: {asset_key: [raw, failed_dates]}}}
      - name: model_calls
        description: Each request to a language model, and each use of a stored reply.
        config: {meta: {dagster: {asset_key: [raw, model_calls]}}}
      - name: recalibrated_forecasts
        description: A language model's forecasts of decisions, rescaled on its run's other waves.
        config: {meta: {dagster: {asset_key: [raw, recalibrated_forecasts]}}}
