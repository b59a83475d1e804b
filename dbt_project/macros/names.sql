{# A view that named its catalog would break when the warehouse file is renamed. #}
{% macro ref(model) %}
    {{ return(builtins.ref(model).include(database=false)) }}
{% endmacro %}

{% macro source(schema, table) %}
    {{ return(builtins.source(schema, table).include(database=false)) }}
{% endmacro %}

{# `staging`, where dbt would say `main_staging`. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}

{# The columns that say whose score a row is, from `int_entries`. #}
{% macro contender_columns() -%}
    entries.cohort_id, entries.sample_id, entries.contender, entries.kind, entries.run_id, entries.evidence
{%- endmacro %}

{# One survey's rows, without the column that names it, to join to another's. #}
{% macro at_t1(answers) -%}
    (select * exclude (survey) from {{ answers }} where survey = 't1')
{%- endmacro %}

{# Traces and utterances also come from other scenarios, which the marts on dates leave out. #}
{% macro dating_runs() -%}
    (select * from {{ source('raw', 'runs') }} where scenario = 'speed_dating')
{%- endmacro %}

{# From a row of raw.runs: a hash of all that makes it, but the variant, the experiment and the episode. #}
{% macro bench_id() -%}
    md5(concat_ws(
        ' ', scenario, cohort_id, code_version, seed, replicate,
        json_merge_patch(settings, '{"variant": null, "experiment": {"name": null}, "town": {"episode": null}}')
    ))[:12]
{%- endmacro %}
