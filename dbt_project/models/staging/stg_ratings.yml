models:
  - name: stg_ratings
    description: One row for each rating or decision in a population.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: source
        description: human or twin.
      - name: wave
        description: The evening.
      - name: rater_id
        description: Who rates and decides.
      - name: partner_id
        description: Who is rated.
      - name: attribute
        description: The attribute.
      - name: rating
        description: The rating or decision; null where blank.
      - name: overall_liking
        description: The liking on the same scorecard.
