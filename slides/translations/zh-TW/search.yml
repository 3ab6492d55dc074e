# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  Twenty Romanian cities and the roads between them: 羅馬尼亞的二十座城市與其間的道路
  A search tree. Arad has children Sibiu, Timisoara and Zerind. Sibiu has children Arad, Fagaras, Oradea and Rimnicu Vilcea.: 一棵搜尋樹。Arad 的子節點是 Sibiu、Timisoara 和 Zerind；Sibiu 的子節點是 Arad、Fagaras、Oradea 和 Rimnicu Vilcea。
  nodes: 個節點
  '{result.cost} km': '{result.cost} 公里'
  No path\n: 找不到路\n
  'Each layer once:     {once:,} nodes': 每層只走一次：{once:,} 個節點
  'Iterative deepening: {again:,} nodes': 疊代加深搜尋：{again:,} 個節點
  'Extra work: {again / once - 1:.0%}': 多做了 {again / once - 1:.0%}
  One way: 單向
  Both ways: 雙向
  Nodes in the last layer (b = 10, d = 6): 最後一層的節點數（b = 10，d = 6）
  From: 出發地
  Straight line, h: 直線距離 h
  Best route: 最短路線
  '{result.cost} km, {result.examined} nodes': '{result.cost} 公里，{result.examined} 個節點'
  Multiply h by: 把 h 乘上
  A triangle. Going from n to the goal is estimated at h(n). Going through n prime costs c, plus the estimate h(n prime).: 一個三角形：從 n 到目標的估計是 h(n)；繞經 n' 則是成本 c 再加上估計值 h(n')。
  goal: 目標
  S to A costs 1, A to B 1, S to B 3, B to G 4. The estimate is 5 at A and 0 elsewhere.: S 到 A 成本 1，A 到 B 成本 1，S 到 B 成本 3，B 到 G 成本 4。A 的估計值是 5，其餘都是 0。
  Greedy: 貪婪
  Breadth first: 廣度優先
  Depth first: 深度優先
  Bidirectional: 雙向
  '{result.cost} moves': '{result.cost} 步'
  No path: 找不到路
  '{found}, {result.examined} nodes examined': '{found}，檢查了 {result.examined} 個節點'
  Search: 搜尋
  Clear the walls: 拆掉所有的牆
  moves: 步
  '{answer.examined:,} nodes': '{answer.examined:,} 個節點'
  Depth-limited, 3: 深度限制（上限 3）
  Iterative deepening: 疊代加深
  Uniform cost: 均一成本
  Nodes examined: 檢查的節點數
  Largest frontier: 前緣最多節點數
  Kilometres: 公里
  Greedy, Manhattan: 貪婪（曼哈頓距離）
  A*, misplaced: A*（放錯的方塊數）
  A*, Manhattan: A*（曼哈頓距離）
  Moves: 步數
  litres in each jug: 兩壺的水量
  fill one: 裝滿
  empty one: 倒光
  Pour until one is empty or the other full.: 倒到這壺空了或那壺滿了。
  Pour either way, and spill nothing.: 兩個方向都要能倒，而且不能灑出來。
  Each move costs 1.: 每一步的成本都是 1。
  roads[a][b] is the cost from a to b.: roads[a][b] 是從 a 到 b 的成本。
  h[a] is the estimate at a.: h[a] 是 a 的估計值。
  From A to B the estimate drops by 4, on a road that costs 2.: 從 A 到 B 成本是 2，估計值卻掉了 4。
  The two sides may be equal.: 不等式的兩邊可以相等。
  An estimate may rise by any amount along a one-way road.: 沿著單行道走，估計值上升多少都沒關係。
  Look at every road before you answer True.: 每一條路都檢查過，才能回答 True。
  Straight lines obey the triangle inequality.: 直線距離滿足三角不等式。
  'A city can have several roads: look at them all.': 一座城市可能有好幾條路，每一條都要檢查。
same:
- keep
- Arad
- Bucharest
- rounded,filled
- Arad\n0
- Sibiu\n140
- rounded,filled,dashed
- Timisoara\n118
- Zerind\n75
- Arad\n280
- Fagaras\n239
- Oradea\n291
- Rimnicu Vilcea\n220
- Timisoara
- Fagaras
- Pitesti
- n′
- c(n, a, n′)
- h(n′)
- h(n)
- S, h = 0
- A, h = 5
- B, h = 0
- G, h = 0
- S
- A
- B
- G
- g =
- |2

      ............
      ....#####...
      ........#...
      ..#.....#...
      S.#.....#.G.
      ..#######...
      ............
- A*
- 'misplaced:'
- 'manhattan:'
