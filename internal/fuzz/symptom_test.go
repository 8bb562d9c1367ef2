package fuzz

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/golden"
)

func TestSignatureLeavesOutWhatIsParticularToAQuery(t *testing.T) {
	const task = "Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.mr.MapredLocalTask; caused by "
	for message, want := range map[string]string{
		task + "java.lang.RuntimeException: cannot find field k from [0:id]":        "RuntimeException: cannot find field",
		task + "java.lang.RuntimeException: cannot find field _col3 from [0:_col0]": "RuntimeException: cannot find field",
		task + "java.lang.ArrayIndexOutOfBoundsException: 7":                        "ArrayIndexOutOfBoundsException",
		"FAILED: NullPointerException null":                                         "NullPointerException",
		"NullPointerException null; thrown in GenTezWork.process":                   "NullPointerException in GenTezWork.process",
		"FAILED: SemanticException [Error 10002]: Line 3:7 Invalid column 'c4'":     "SemanticException: Invalid column",
	} {
		assert.Equal(t, want, signatureOf(&golden.Failure{Kind: golden.RunError, Message: message}))
	}
}

func TestAFailedOptimiserIsNoRefusal(t *testing.T) {
	tr, sound := offline(t, 1), &golden.Cell{}
	tr.defaults["hive.cbo.enable"] = "true"
	cell := golden.Cell{Outcome: golden.Outcome{Error: &golden.Failure{
		Kind: golden.CompileError, Message: "SemanticException EXCEPT and INTERSECT operations are only supported with Cost Based Optimizations enabled",
	}}}
	assert.NotNil(t, tr.symptomOf(sound, cell))
	assert.Nil(t, tr.symptomOf(nil, cell))
	cell.Settings = map[string]string{"hive.cbo.enable": "false"}
	assert.Nil(t, tr.symptomOf(sound, cell))
}

func TestARefusalIsNoCrash(t *testing.T) {
	for _, test := range []struct {
		kind             golden.FailureKind
		message          string
		alone, elsewhere bool
	}{
		{golden.CompileError, "SemanticException [Error 10022]: DISTINCT on different columns not supported with skew in data", true, true},
		{golden.CompileError, "SemanticException Invalid column reference", true, false},
		{golden.CompileError, "NullPointerException null", false, false},
		{golden.RunError, "UnsupportedOperationException", false, false},
		{golden.Timeout, "no answer", false, false},
	} {
		failure := &golden.Failure{Kind: test.kind, Message: test.message}
		assert.Equal(t, test.alone, isRefusal(failure, false), test.message)
		assert.Equal(t, test.elsewhere, isRefusal(failure, true), test.message)
	}
}
