{#
    Checks a model's key and rules in one query, and returns the offending rows with what they broke.
    As in a SQL constraint, a rule that comes out null is kept: list such columns under `required`.
#}
{% test keeps_rules(model, key=[], required=[], rules=[]) %}

with checked as (
    select
        case
            {%- for column in required %}
            when {{ column }} is null then '{{ column }} is not null'
            {%- endfor %}
            {%- for rule in rules %}
            when not ({{ rule }}) then $rule${{ rule }}$rule$
            {%- endfor %}
        end as broken_rule,
        *
    from {{ model }}
)

select * from checked where broken_rule is not null
{% if key %}
union all by name

select 'one row for each {{ key | join(", ") }}' as broken_rule, {{ key | join(", ") }}
from {{ model }}
group by all
having count(*) > 1
{% endif %}
{% endtest %}
