"""Static Plotly pages, made from the warehouse alone."""
