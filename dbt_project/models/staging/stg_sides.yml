models:
  - name: stg_sides
    description: >-
      One row for each side of a date in a population. The populations are a cohort's humans, a run's twins,
      and the humans on that run's dates.
    columns:
      - name: source
        description: human or twin.
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: wave
        description: The evening.
      - name: rater_id
        description: Who rates and decides.
      - name: partner_id
        description: Who is rated.
      - name: decision
        description: "1 for yes, 0 for no."
      - name: is_match
        description: Whether both said yes.
      - name: liking
        description: Overall liking, out of 10.
      - name: perceived_interest
        description: The guess that the partner will say yes, out of 10.
      - name: attractive
        description: The rating given for attractive, out of 10.
      - name: sincere
        description: The rating given for sincere, out of 10.
      - name: intelligent
        description: The rating given for intelligent, out of 10.
      - name: fun
        description: The rating given for fun, out of 10.
      - name: ambitious
        description: The rating given for ambitious, out of 10.
      - name: shared_interests
        description: The rating given for shared interests, out of 10.
