-- Queries over the tables of tez-tables.sql, in the format of queries.sql. To record Hive's plans after a change:
--   HIVEDIFF_LIVE=1.2.0,2.3.10,3.1.3,4.0.1 go test ./planner/internal/frontend -run LiveTez -record -timeout 20m

--: 1.2.0 2.3.10 3.1.3 4.0.1
select * from a join b on a.k = b.k
select count(*) from a join b on a.k = b.k
select a.v, e.y from a join e on a.k = e.k
select a.v, z.v from a join z on a.k = z.k
select a.v, pt.ds from a join pt on a.k = pt.k where pt.hr = 1
select a.v, pn.v from a join pn on a.k = pn.k
select big.tags, c.p * 2, c.f + 1 from big join c on big.k = c.k
select a.v from a left semi join b on a.k = b.k
select a.v from a left join b on a.k = b.k where b.k is null
select a.v, busy.total from a join busy on a.k = busy.k
select a.v from a join (select distinct k from b) t on a.k = t.k
select u.k, c.w from (select k from a union all select k from b group by k) u join c on u.k = c.k
select k, count(*) from (select k from a union all select k from b union all select k from c) u group by k
select k, count(*) from a group by k order by k limit 5
select count(distinct v) from a
select a.v, b.v from a left join b on a.k = b.k order by a.v limit 5
select a.v, b.v from a join b on a.k = b.k where a.j = 1 or a.j = 2 or a.j = 3
select a.v, b.v from a join b on a.k = b.k where a.j > 1 and a.j < 9 and b.j >= 2 and b.j <= 7
select a.v, b.v from a join b on a.k = b.k where a.j > 1 and a.j > 5 and b.j is not null and b.j <> 3 and b.k > 2
select a.v, b.v from a join b on a.k = b.k where not (a.j > 1 and a.n = 2) and b.j not between 1 and 5 and b.v is null
select a.v, case when b.j > 1 then 'x' else b.v end, concat(b.v, 'y'), 'k', 1 from a join b on a.k + 1 = b.k
select a.v, b.v from a join b on a.k <=> b.k
select x.v, y.v from a x join a y on x.k = y.j
select a.v from a join pt on a.k = pt.hr
select pt.k, e.y from pt join e on pt.ds = e.k where e.y = 'holiday'
with top as (select k, sum(m) s from b group by k order by s desc limit 100) select a.v, top.s from a join top on a.k = top.k
select year(c.d) y, round(avg(a.n), 2) from a join c on a.k = c.k where c.p >= 9.99 group by year(c.d)
select t.w, t.n from (select w, count(distinct k) n from c group by w) t join e on t.w = e.y where t.n >= 10
select a.k from a join c on a.v = c.s where c.t >= '2021-03-04 00:00:00' and c.f <> 0
select distinct b.v from b left semi join (select k from a where n between 1 and 1000 and v rlike '^x') t on b.k = t.k
select t2.ok c0, t2.f c1, count(*) g from (select k, substr(v, 1, 2) u from big) t1, c t2 where t1.k = t2.k and t1.k <= 154 and t1.k <= 120 group by t2.ok, t2.f
select count(*) from b t1 join (select k, w from c where c.f < 25 order by w limit 20) t2 on t1.k = t2.k where t2.w <> '' and (t1.m between 53 and 58 or t1.k >= 47)
select t1.ds c0, t2.k c1, avg(t1.k) g from pt t1 left join pn t2 on t1.v = t2.v and t2.k > 24 group by t1.ds, t2.k order by c0 desc limit 10
select count(distinct t2.k) from (select k, max(m) g from b group by k) t1, pn t2 where t1.k = t2.k and t1.g <= 133 and t1.g > 34 and t2.ds between '2020-01-01' and '2020-01-05'
select t2.w c0, t1.j c1, sum(t1.m) g from b t1 join (select k, w from c order by w limit 20) t2 on t1.k = t2.k where t1.v > 'm' and t2.k + 1 > 31 group by t2.w, t1.j order by c0

--: 2.3.10 3.1.3 4.0.1
select pt.v, c.w from pt join c on pt.k = c.k where pt.ds = '2020-01-01' and c.ok

--: 1.2.0 2.3.10 3.1.3
select t1.hr c0 from pt t1 full join (select k, upper(w) u from c where c.t is not null) t2 on t1.hr = t2.k where t1.hr in (1, 2) order by c0

--: 2.3.10 3.1.3 4.0.1 hive.strict.checks.cartesian.product=false
select count(*) from a, b

--: 1.2.0 2.3.10 3.1.3 4.0.1 hive.strict.checks.cartesian.product=false
select a.v, t.m from a cross join (select max(j) m, count(*) n, min(v) v from b) t where a.j > t.m
select a.v, b.v from a, b where b.k = 7 and b.v = 'x'
select a.v, b.v from a join b on a.k = b.k where a.k = 5
select a.v, t.n from a, (select count(distinct k) n from b) t

--: 3.1.3 4.0.1
select a.k, b.k from a left join b on a.j > b.j
select sa.v from sa join sb on sa.k = sb.k where sa.v <> sb.w
select sa.v from sa join sb on sa.k = sb.k and sa.n != sb.j
select sa.v from sa left join sb on sa.k = sb.k and sa.n <> sb.j
select sa.v from sa left join sb on sa.k = sb.k and sa.v > sb.w
select sa.v from sa join sb on sa.k = sb.k where not sa.n = sb.j
select sa.v from sa join sb on sa.k = sb.k where not sa.n > sb.j
select sa.v from sa join sb on sa.k = sb.k where sa.v like sb.w
select sa.v from sa join sb on sa.k = sb.k where sa.v > sb.w or sa.j = sb.j
select sa.v from sa join sb on sa.k = sb.k where sa.n between sb.j and sb.f
select sa.v from sa join sb on sa.k = sb.k where sb.j between sa.j and sa.k
select sa.v from sa join sb on sa.k = sb.k where sa.n - sb.j > 3
select sa.v from sa join sb on sa.k = sb.k where sa.n > sb.j * 1.5
select sa.v from sa join sb on sa.k = sb.k where abs(sa.j - sb.j) <= 3
select sa.v from sa join sb on sa.k = sb.k where instr(sa.v, sb.w) > 0

--: 4.0.1
select big.v, sb.w from big, sb where sb.k in (1, 2)
select sa.v, t.m from sa, (select max(j) m, avg(f) g from sb) t
select t2.k c0, t2.w c1, t1.x c2, t1.k c3 from sc t1, (select k, w from sb where sb.j = 8 order by w limit 20) t2 where t1.k = t2.k and (t1.x >= 22 or t1.v like 'a%')
select t2.j c0, t2.v c1 from sc t1 join sa t2 on t1.x = t2.k where t2.v <> ''
select t1.k c0, t1.v c1, t2.g c2 from sa t1 join (select k, sum(x) g from sc where sc.v <> '' group by k) t2 on t1.k = t2.k where t1.n < 94 limit 10
select t1.n c0, t2.j c1, t1.k c2 from a t1 join sb t2 on t1.k = t2.k where t2.j % 2 = 0 and t2.w > 'm'
select t1.v c0, t1.n c1 from sa t1 join sb t2 on t1.k = t2.k where t2.k in (59, 61, 66) and t2.j <= 134
select t2.u c0, t1.f c1 from sb t1 right join (select k, upper(w) u from sb where sb.k between 3 and 503) t2 on t1.w = t2.u where t1.w > 'm' and length(t2.u) > 3
select t1.k c0, t2.j c1, avg(t1.x) g from sc t1 left join sb t2 on t1.x = t2.k where length(t1.v) > 3 group by t1.k, t2.j having count(*) > 1 order by c0 desc limit 10
select t1.k c0, max(t2.j) g from sa t1 join sb t2 on t1.n = t2.k group by t1.k order by c0
select a.v, pn.ds from a join pn on a.k = pn.k
select a.v, pt.v from a join pt on a.k = pt.hr
select a.v from a join c on a.k = c.k where a.n between c.f and c.p
select a.v from a join b on a.k = b.k where b.m between a.j and a.n
select a.v from a join b on a.k = b.k where a.j between b.j and b.m
select c.w from a join c on a.k = c.k where a.v between c.d and c.t
select concat(a.v, '-', c.s, c.d), concat(c.s, a.n) from a join c on a.k = c.k
select concat(sa.j, '-', sb.w) from sa left join sb on sa.k = sb.k
select substring(a.n, c.j), substr(a.j, c.j) from a join c on a.k = c.k
select concat(a.n, c.w), greatest(a.j, c.f) from a join c on a.k = c.k
select datediff(c.d, a.v), date_add(c.d, a.n) from a join c on a.k = c.k
select a.n div b.m, power(a.j, b.m) from a join b on a.k = b.k
select round(100.0 * a.n / b.m, 2) from a join b on a.k = b.k
select -a.n + b.m, a.j * (1 - b.j) from a join b on a.k = b.k
select a.v, sum(a.n * c.p * (1 - c.f)) from a join c on a.k = c.k group by a.v
select sum(sa.n) / sum(sb.j) from sa join sb on sa.k = sb.k
select avg(sa.j - sb.f), max(sa.j * sb.j) from sa left join sb on sa.k = sb.k
select sa.j * t.m from sa join (select k, count(*) m from sb group by k) t on sa.k = t.k
select sa.j / t.m from sa, (select count(*) m from sb) t
select a.n > c.f, a.j <> c.p from a join c on a.k = c.k
select if(a.n > c.f, a.v, c.w) from a join c on a.k = c.k
select a.v like c.w, nullif(a.n, c.j) from a join c on a.k = c.k
select a.v from a left join c on a.k = c.k and a.n * c.f > 3
select a.v from a join c on a.k = c.k order by a.n / c.j limit 5
select a.n * c.f from a join c on a.k = c.k
select a.n / b.j, a.n, a.j + b.m from a join b on a.k = b.k
select sa.j / sb.j, sa.n % sb.j, sa.j - sb.f from sa left join sb on sa.k = sb.k
select a.n * c.p, c.y + a.j from a join c on a.k = c.k
select a.n / c.p, c.p + a.j * 0.5 from a join c on a.k = c.k
select c.p * sb.f, c.w + sb.j from c join sb on c.k = sb.k
select pmod(a.n, b.m), a.j & b.m from a join b on a.k = b.k
select sum(sa.j * sb.f) from sa join sb on sa.k = sb.k
select a.v from a join c on a.k = c.k where a.n * c.f > 5
select case when c.ok then c.j else c.k end / a.n from a join c on a.k = c.k
select pt.hr = 2, pt.hr, if(pt.k > 1, a.n, pt.hr) from a join pt on a.k = pt.k where pt.hr <= 2
select if(c.t in (timestamp '2020-01-31 12:30:45', timestamp '2020-02-29 00:00:00'), a.n, c.j) from a join c on a.k = c.k

--: 3.1.3 4.0.1 hive.cbo.enable=false
select a.k, b.k, c.k from a, b, c where b.j = 3

--: 1.2.0 2.3.10 3.1.3 4.0.1 hive.cbo.enable=false
select * from a join b on a.k = b.k join c on b.k = c.k
select a.v, c.w from a join b on a.k = b.k join c on b.j = c.j where c.j > 3 and a.n = 4
select c.w, s.n, t.k from c join (select k, count(*) n from a where v = 'x' group by k) s on c.k = s.k right join (select k from b limit 9) t on c.j = t.k
select t.k, c.w from c join (select * from a) t on t.k = c.k where t.j = 1 or t.j = 2 or t.j = 3
select a.v from a left semi join b on a.k = b.k and b.j > 2 join c on a.j = c.j
select t2.p c0, t2.j c1, t2.ok c2 from e t1 join c t2 on t1.x = t2.k and t2.f < 54 join pt t3 on t2.j = t3.k full join b t4 on t1.x = t4.k order by c0 desc limit 10

--: 2.3.10 4.0.1 hive.groupby.skewindata=true
select c.w, t.n from c join (select k, count(*) n from a group by k) t on c.k = t.k

--: 3.1.3 4.0.1 hive.map.aggr=false
select c.w, t.n from c join (select k, sum(j) n from a group by k) t on c.k = t.k

--: 4.0.1 hive.stats.fetch.column.stats=false
select a.v, b.v from a join b on a.k = b.k where b.j in (1, 2, 3) and a.j between 1 and 4

--: 1.2.0 2.3.10
select t3.v c0, t2.p c1, t2.w c2 from pt t1 join c t2 on t1.k = t2.k join big t3 on t2.k = t3.k where t2.s <> ''
select t1.k c0, t1.j c1, t2.k c2, t3.g c3 from b t1 right join b t2 on t1.k = t2.k join (select k, sum(n) g from a group by k) t3 on t2.k = t3.k where t2.j is not null order by c0
select count(distinct t3.n) from (select k, sum(m) g from b where (b.m = 10 or b.m <> 41) group by k) t1 join c t2 on t1.k = t2.k join a t3 on t2.k = t3.k and t2.j = t3.j

--: 4.0.1 hive.cbo.enable=false
select t1.k c0, t2.j c1, t3.k c2, t2.k c3 from sa t1 join sb t2 on t1.k = t2.k and t2.f < 55 join sc t3 on t2.w = t3.v
select t3.f c0, count(distinct t3.k) g from sb t1, (select k, sum(n) g from sa where sa.n < 103 group by k) t2, sb t3 where t1.k = t2.k and t1.k = t3.k group by t3.f
select t3.j c0 from (select k, v from b union all select k, w v from c) t1 join sc t2 on t1.k = t2.k join sb t3 on t1.v = t3.w where t2.x in (56, 58, 63) and t3.w like 'a%' order by c0

--: 2.3.10 3.1.3 hive.stats.fetch.column.stats=true hive.cbo.enable=false
select count(distinct t2.j) from sb t1 left join sb t2 on t1.k = t2.k where length(t1.w) > 3 and t2.k is not null and (t2.k <> 45 or t2.w = 'x58')
select t1.n c0, t2.k c1, t2.g c2 from sa t1 left join (select k, count(*) g from sa where sa.n is not null group by k) t2 on t1.k = t2.k where t2.g is not null and t2.k < 108
select t3.k c0, t3.v c1, count(*) g from sa t1 join sc t2 on t1.k = t2.k join a t3 on t1.j = t3.k group by t3.k, t3.v limit 10
select t2.k c0, count(distinct t1.n) g from a t1 join sb t2 on t1.n = t2.k where (t2.j between 1 and 501 or t2.w = 'x15') and t1.k > 13 group by t2.k

--: 1.2.0 2.3.10 3.1.3 4.0.1
insert overwrite table sink select a.k, b.v from a join b on a.k = b.k
insert into sink select k, v from a where j = 1
insert overwrite table sinkp partition (ds='x') select a.k, b.v from a join b on a.k = b.k
create table made as select a.k, b.v from a join b on a.k = b.k
insert overwrite table sink select a.k, b.v from a join b on a.k = b.k limit 5

-- Writes on MapReduce are here because these tables include their targets.
--: 1.2.0 2.3.10 3.1.3 4.0.1 hive.execution.engine=mr
insert overwrite table sink select a.k, b.v from a join b on a.k = b.k
insert overwrite table sink select a.k, max(b.v) from a join b on a.k = b.k group by a.k
insert overwrite table sinkp partition (ds='x') select a.k, b.v from a join b on a.k = b.k
create table made as select a.k, b.v from a join b on a.k = b.k
insert overwrite table sink select a.k, b.v from a join b on a.k = b.k limit 5
