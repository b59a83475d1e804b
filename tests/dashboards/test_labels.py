from cognipair_dashboards.labels import name, sentence


def test_a_key_is_put_into_words_and_a_users_words_are_kept():
    assert (name("mid"), name("social_norms")) == ("Mid-evening", "Social norms")
    assert (sentence("mid"), sentence("the Q3 budget_v2 in EUR")) == ("Mid", "The Q3 budget_v2 in EUR")
