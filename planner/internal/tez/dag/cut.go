package dag

import (
	"fmt"
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
)

// Cutting says how a graph is cut into vertices.
type Cutting struct {
	// First is the number of the first vertex.
	First int
	// UnsortedEdges: a shuffle without keys is not sorted.
	UnsortedEdges bool
	// GuessesBucketEdges: the type of a bucket map join's edge depends on all that lies upstream of its big side.
	GuessesBucketEdges bool
	// CrossProductEdges: the inputs of an inner merge join without keys get edges of their own type.
	CrossProductEdges bool
}

// vertex is a vertex in the making. A union has no root.
type vertex struct {
	name string
	root *Node
	// host is the vertex that has taken this one in, as a lesser side of a sort-merge join.
	host *vertex
}

type link struct {
	from, to *vertex
	kind     plan.EdgeType
}

// cutter walks the graph as Hive does, since the order of arrival decides the names. Hive: GenTezWork.
type cutter struct {
	Cutting
	scans    []*Node
	vertices []*vertex
	links    []link
	// byRoot has the vertex that starts at a node. sender has the vertex or union from which a leaf sends its rows.
	byRoot, sender map[*Node]*vertex
	// unionOfRoot and unionOfLeaf have the union that follows a vertex's first operator, or comes before a leaf.
	unionOfRoot, unionOfLeaf map[*Node]*vertex
	// hosts has the vertices that hold a join which does not start a reducer.
	hosts map[*Node][]*vertex
	// passed are the joins that the walk has come through since it last reached a leaf.
	passed []*Node
}

// Cut returns the vertices and edges, and the first number that no vertex has taken.
func (g *Graph) Cut(how Cutting) (vertices []*plan.Vertex, edges []plan.Edge, next int) {
	c := &cutter{
		Cutting: how, scans: g.Scans, byRoot: map[*Node]*vertex{}, sender: map[*Node]*vertex{},
		unionOfRoot: map[*Node]*vertex{}, unionOfLeaf: map[*Node]*vertex{}, hosts: map[*Node][]*vertex{},
	}
	for _, scan := range g.Scans {
		c.walk(scan, scan, false)
	}
	for _, n := range g.Nodes() {
		if c.sender[n] != nil {
			c.connect(n)
		}
	}
	for _, l := range c.links {
		edges = append(edges, plan.Edge{From: l.from.outermost().name, To: l.to.outermost().name, Type: l.kind})
	}
	return c.describe(), edges, how.First + len(c.vertices)
}

func (v *vertex) outermost() *vertex {
	for v.host != nil {
		v = v.host
	}
	return v
}

func isLeaf(n *Node) bool { return n.IsSink() || n.Sink != nil || n.IsDummyStore() }

// walk goes downstream from n, which is in the vertex that starts at root.
func (c *cutter) walk(n, root *Node, afterUnion bool) {
	if n.IsJoin() && n.Method != Shuffle {
		c.passed = append(c.passed, n)
	}
	if !isLeaf(n) {
		for _, child := range n.Out {
			c.walk(child, root, afterUnion || n.Kind == plan.Union)
		}
		return
	}
	first := c.sender[n] == nil
	c.reach(n, root, afterUnion)
	if !first || !n.IsSink() || len(n.Out) == 0 {
		return
	}
	if next := n.Out[0]; c.byRoot[next] == nil && !isSmallSide(n, next) {
		c.walk(next, next, false)
	}
}

func isSmallSide(sink, join *Node) bool { return join.IsMapJoin() && join.In[join.Big] != sink }

// reach numbers a vertex when the walk first gets to one of its leaves, and its union just after.
func (c *cutter) reach(leaf, root *Node, afterUnion bool) {
	passed := c.passed
	c.passed = nil
	v := c.byRoot[root]
	if v != nil && c.sender[leaf] != nil {
		return
	}
	if v == nil {
		kind := "Reducer"
		if root.Scan != nil {
			kind = "Map"
		}
		v = c.add(kind, root)
		c.byRoot[root] = v
	}
	for _, join := range passed {
		c.hosts[join] = append(c.hosts[join], v)
	}
	if afterUnion {
		union, joins := c.unionOfLeaf[leaf], true
		if union == nil {
			union, joins = c.unionOfRoot[root], false
		}
		if union == nil {
			union, joins = c.add("Union", nil), true
			c.unionOfRoot[root], c.unionOfLeaf[leaf] = union, union
		}
		if joins {
			c.links = append(c.links, link{union, v, plan.Contains})
		}
		v = union
	}
	if c.sender[leaf] == nil {
		c.sender[leaf] = v
	}
}

func (c *cutter) add(kind string, root *Node) *vertex {
	v := &vertex{name: fmt.Sprintf("%s %d", kind, c.First+len(c.vertices)), root: root}
	c.vertices = append(c.vertices, v)
	return v
}

// connect adds the edges that leave a leaf.
func (c *cutter) connect(leaf *Node) {
	from := c.sender[leaf]
	switch {
	case leaf.Prunes != nil:
		if to := c.byRoot[leaf.Prunes]; to != nil {
			c.links = append(c.links, link{from, to, plan.BroadcastEdge})
		}
	case len(leaf.Out) == 0:
	case leaf.IsDummyStore():
		from.host = c.hosts[leaf.Out[0]][0]
	case isSmallSide(leaf, leaf.Out[0]):
		for _, to := range c.hosts[leaf.Out[0]] {
			c.links = append(c.links, link{from, to, c.edgeType(leaf, to)})
		}
	default:
		if to := c.byRoot[leaf.Out[0]]; to != nil {
			c.links = append(c.links, link{from, to, c.edgeType(leaf, to)})
		}
	}
}

// edgeType is that of a sink's edge. Hive: GenTezUtils.determineEdgeType, ReduceSinkMapJoinProc, CrossProductHandler.
func (c *cutter) edgeType(sink *Node, to *vertex) plan.EdgeType {
	next := sink.Out[0]
	switch {
	case next.Method == Broadcast:
		return plan.BroadcastEdge
	case next.Method == Bucketed && c.readsBuckets(sink, to):
		return plan.CustomEdge
	case sink.Forwards:
		return plan.OneToOneEdge
	case next.IsMapJoin() && !c.multiplies(to.root):
		return plan.CustomSimpleEdge
	case next.IsMapJoin():
		return plan.CrossProductEdge
	case sink.Shuffle.Order != "" || len(sink.Shuffle.Keys) > 0 || !c.UnsortedEdges:
		return plan.SimpleEdge
	case c.multiplies(next):
		return plan.CrossProductEdge
	}
	return plan.CustomSimpleEdge
}

// readsBuckets reports whether Hive takes the vertex of a bucket map join for one that reads a table. Hive 1 looks for a
// single scan behind the big side, or if it has not been there yet, for anything but a single shuffle.
func (c *cutter) readsBuckets(small *Node, to *vertex) bool {
	if !c.GuessesBucketEdges {
		return to.root.Scan != nil
	}
	join := small.Out[0]
	big := join.In[join.Big]
	if c.firstScan(big) < c.firstScan(small) {
		return len(big.UpstreamScans()) == 1
	}
	return len(slices.DeleteFunc(big.Upstream(), func(n *Node) bool { return !n.IsSink() })) != 1
}

// firstScan returns the place of the first scan whose walk gets to a node. None goes on from a map join's small side.
func (c *cutter) firstScan(n *Node) int {
	reached := lists.Reach([]*Node{n}, func(m *Node) []*Node {
		if m.IsMapJoin() {
			return m.In[m.Big : m.Big+1]
		}
		return m.In
	})
	return slices.IndexFunc(c.scans, func(scan *Node) bool { return slices.Contains(reached, scan) })
}

// multiplies reports whether a reducer starts with a cross product. All its unsorted edges then change their type.
func (c *cutter) multiplies(root *Node) bool {
	return c.CrossProductEdges && root.IsJoin() && !root.IsMapJoin() && root.IsCrossProduct() && !slices.ContainsFunc(root.Join.Conditions, plan.Condition.IsOuter)
}

func (c *cutter) describe() []*plan.Vertex {
	var list []*plan.Vertex
	described := map[*vertex]*plan.Vertex{}
	for _, v := range c.vertices {
		if v.host != nil {
			continue
		}
		kind := plan.ReduceVertex
		if v.root == nil {
			kind = plan.UnionVertex
		} else if v.root.Scan != nil {
			kind = plan.MapVertex
		}
		described[v] = &plan.Vertex{Kind: kind, Name: v.name}
		list = append(list, described[v])
	}
	for _, v := range c.vertices {
		if v.root != nil {
			host := described[v.outermost()]
			host.Roots = append(host.Roots, c.operators(v.root)...)
		}
	}
	return list
}

// operators returns the tree that EXPLAIN prints for a node. It has no unions.
func (c *cutter) operators(n *Node) []*plan.Operator {
	var children []*plan.Operator
	if !isLeaf(n) {
		children = lists.FlatMap(n.Out, c.operators)
	}
	if n.Kind == plan.Union {
		return children
	}
	op := n.Operator
	op.ID, op.Children = "", children
	switch {
	case n.IsJoin():
		op.Join = c.join(n)
	case n.IsSink():
		shuffle := *n.Shuffle
		shuffle.Target, op.Shuffle = "", &shuffle
	case n.Pruning != nil && c.byRoot[n.Prunes] != nil:
		op.Pruning = &plan.Pruning{Vertex: c.byRoot[n.Prunes].outermost().name, Column: n.Pruning.Column}
	}
	return []*plan.Operator{&op}
}

func (c *cutter) join(n *Node) *plan.Join {
	j := *n.Join
	j.Big, j.Bucketed = new(n.Big), n.Method == Bucketed
	if !n.IsMapJoin() {
		return &j
	}
	j.Algorithm, j.SmallVertices = plan.MapJoin, map[int]string{}
	if n.Method == Partitioned {
		j.Keys = shuffledKeys(n)
	}
	for position, sink := range n.In {
		if position != n.Big && c.sender[sink] != nil {
			j.SmallVertices[position] = c.sender[sink].outermost().name
		}
	}
	return &j
}

// shuffledKeys returns a join's keys under the names that its sinks give them.
func shuffledKeys(join *Node) [][]plan.Expression {
	all := make([][]plan.Expression, len(join.In))
	for position, sink := range join.In {
		for i, key := range sink.Shuffle.Keys {
			all[position] = append(all[position], plan.Expression{Text: sink.SentName(i), Type: key.Type})
		}
	}
	return all
}
