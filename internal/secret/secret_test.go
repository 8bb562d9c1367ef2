package secret

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSecretsAreHidden(t *testing.T) {
	for _, text := range []string{
		`CREATE TABLE t (a int) TBLPROPERTIES ('hive.sql.dbcp.password' = 'hunter2', "x"="y")`,
		`ALTER TABLE t SET SERDEPROPERTIES ("fs.s3a.secret.key"="a\"hunter2")`,
		"      properties:\n        hive.sql.dbcp.password hunter2\n",
		"jdbc:hive2://host:10000/db;user=me;password=hunter2;ssl=true",
		"jdbc:hive2://host/;trustStorePassword=hunter2",
		"LOCATION 's3a://id:hunter2@bucket/x'",
	} {
		assert.NotContains(t, HideSQL(text), "hunter2")
	}
	for _, argument := range []string{"fs.s3a.access.key=hunter2", "jdbc:hive2://host/;password=hunter2", "url=jdbc:x://h?password=hunter2"} {
		assert.NotContains(t, HideArgument(argument), "hunter2")
	}
	assert.Equal(t, map[string]string{"my.password": Hidden, "hive.x.token.renew": "true", "n": "1"},
		HideSettings(map[string]string{"my.password": "hunter2", "hive.x.token.renew": "true", "n": "1"}))
}

func TestOtherTextStays(t *testing.T) {
	for _, text := range []string{
		"SELECT password, token FROM users WHERE secret = 'a' AND url = 'hdfs://node:8020/x'",
		"        expressions: token (type: string)\n        name: default.tokens\n",
	} {
		assert.Equal(t, text, HideSQL(text))
	}
	assert.Equal(t, "hive.auto.convert.join=true,false", HideArgument("hive.auto.convert.join=true,false"))
}

func TestWordsAreFoundInEveryLetterCase(t *testing.T) {
	for _, name := range []string{"my.secret", "MY.SECRET", "my.\u017fecret"} {
		assert.True(t, Name(name), name)
	}
}
