models:
  - name: match_pairs
    description: One row for each person and each partner on their schedule, pooled over replicates. A pair
      has two rows, which differ only in the ids, `p_yes` and `recommendation_rank`.
    data_tests:
      - keeps_rules:
          name: match_pairs_keeps_its_rules
          arguments:
            key: [run_id, participant_id, round]
            required: [is_within_preferences]
            rules:
              - is_within_preferences
              - compatibility between 0 and 1
              - count(recommendation_rank) over (partition by run_id, round, table_number) in (0, 2)
    columns:
      - name: run_id
        description: The run.
      - name: participant_id
        description: The person.
      - name: partner_id
        description: The partner.
      - name: round
        description: When they meet, from 1.
      - name: table_number
        description: Where, from 1 in each round.
      - name: is_beyond_data
        description: Whether the two are anything but a woman and a man, the only pairs that the parameters
          were fitted on.
      - name: is_within_preferences
        description: Whether the partner meets the person's stated genders and ages.
      - name: replicates
        description: The simulated dates behind the figures. A failed one is left out.
      - name: matches
        description: Those in which both twins drew a yes.
      - name: p_yes
        description: The mean chance that the person's twin says yes.
      - name: compatibility
        description: The mean chance that both twins say yes.
      - name: ci_low
        description: The low end of its 95% interval over replicates. It covers the luck of the conversation,
          not the forecast's error.
      - name: ci_high
        description: The high end.
      - name: emotional_connection
        description: How pleasant the two twins felt during the date, from 0 to 1.
      - name: conversation_flow
        description: The share of replies that answered the question before them or, after a statement, kept
          to its topic.
      - name: shared_interests
        description: Of the enthusiasm that either has for the pastimes that both rated, the share that both
          have.
      - name: value_alignment
        description: The share of their points for what matters in a partner that the two spent alike.
      - name: long_term_potential
        description: The mean of the twins' regard for each other and how far ahead the less serious one's
          goal looks.
      - name: are_both_willing
        description: Whether each twin's mean chance of a yes is at least 20%.
      - name: recommendation_rank
        description: The partner's place among the person's recommendations; null if not recommended.
