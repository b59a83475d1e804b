"""Fixed colours. Humans and twins are Okabe and Ito's orange and blue; modules are from Tol's muted set."""

COLOURS = {
    "human": "#e08a00",
    "twin": "#0072b2",
    "twin_light": "#56b4e9",
    "reference": "#77808f",
    "reference_light": "#b9c0cb",
    "ink": "#1c2430",
    "emotion": "#cc6677",
    "memory": "#332288",
    "planning": "#44aa99",
    "social_norms": "#999933",
    "goal_tracking": "#882255",
    # PSYA's variants, in Okabe and Ito's other colours.
    "base": "#77808f",
    "affect": "#cc79a7",
    "simulation": "#009e73",
    "self": "#56b4e9",
    "wandering": "#c9bd1a",
    "full": "#0072b2",
}
