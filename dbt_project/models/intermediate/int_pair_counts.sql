-- AUC is the share of (yes, no) pairs in which the yes had the higher forecast, a tie counting half.
-- Counted for each pair of blocks, it can be reweighed for any resample without sorting again.
with scores as (
    select slice_id, block, rank_score, sum(observed)::integer as yeses, sum(1 - observed)::integer as noes
    from {{ ref('int_sliced_forecasts') }}
    where observed is not null
    group by all
),

blocks as (
    select distinct slice_id, block from scores
),

noes_so_far as (
    select
        slice_id,
        block,
        rank_score,
        noes,
        sum(noes) over (partition by slice_id, block order by rank_score)::integer as at_or_below
    from scores
    where noes > 0
),

yeses as (
    select slice_id, scores.block as yes_block, blocks.block, scores.rank_score, scores.yeses
    from scores
    inner join blocks using (slice_id)
    where scores.yeses > 0
),

counts as (
    select
        yeses.slice_id,
        yeses.yes_block,
        yeses.block as no_block,
        sum(yeses.yeses * (below.at_or_below - if(below.rank_score = yeses.rank_score, below.noes / 2, 0)))
            as ordered_pairs
    from yeses
    asof join noes_so_far as below
        on yeses.slice_id = below.slice_id and yeses.block = below.block and yeses.rank_score >= below.rank_score
    group by all
)

select slice_id, yes_block, list(coalesce(ordered_pairs, 0) order by no_block) as ordered_pairs
from (select slice_id, block as yes_block from blocks)
inner join (select slice_id, block as no_block from blocks) using (slice_id)
left join counts using (slice_id, yes_block, no_block)
group by all
