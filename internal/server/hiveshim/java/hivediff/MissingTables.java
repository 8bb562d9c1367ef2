package hivediff;

import java.io.InputStream;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Scanner;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.Redactor;
import org.apache.hive.service.cli.session.HiveSessionHook;
import org.apache.hive.service.cli.session.HiveSessionHookContext;

/**
 * Creates those of the metastore's tables that do not create themselves, when a session first needs
 * them. It is a redactor that redacts nothing, because that is the hook which Hive calls before it
 * opens a transaction. Hive 1 has none, so there it is the session hook, and the first session
 * creates the tables.
 */
public final class MissingTables extends Redactor implements HiveSessionHook {
  private static boolean hasTransactions;
  private static boolean hasStatistics;

  @Override
  public String redactQuery(String query) {
    createForStatistics();
    if (getConf().get("hive.txn.manager", "").endsWith("DbTxnManager")) {
      createForTransactions();
    }
    return query;
  }

  @Override
  public void run(HiveSessionHookContext session) {
    createForTransactions();
  }

  /** DataNucleus makes a table at its first use, but Hive 4 writes the column statistics of partitions behind its back. */
  private static synchronized void createForStatistics() {
    if (hasStatistics) {
      return;
    }
    hasStatistics = true;
    try {
      Class<?> provider = Class.forName("org.apache.hadoop.hive.metastore.PersistenceManagerProvider");
      Class<?> statistics = Class.forName("org.apache.hadoop.hive.metastore.model.MPartitionColumnStatistics");
      Class<?> jdo = Class.forName("javax.jdo.PersistenceManager");
      Object manager = provider.getMethod("getPersistenceManager").invoke(null);
      ((Iterable<?>) jdo.getMethod("getExtent", Class.class).invoke(manager, statistics)).iterator();
      jdo.getMethod("close").invoke(manager);
    } catch (ClassNotFoundException beforeHive4) {
      return;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create the metastore's table of column statistics", e);
    }
  }

  private static synchronized void createForTransactions() {
    if (hasTransactions) {
      return;
    }
    hasTransactions = true;
    try {
      createTables();
    } catch (ReflectiveOperationException | SQLException e) {
      throw new IllegalStateException("cannot create the metastore's transaction tables", e);
    }
  }

  private static void createTables() throws ReflectiveOperationException, SQLException {
    HiveConf conf = new HiveConf();
    try {
      for (Method method : Class.forName("org.apache.hadoop.hive.metastore.txn.TxnDbUtil").getMethods()) {
        if (method.getName().equals("prepDb")) {
          method.invoke(null, method.getParameterCount() == 0 ? new Object[0] : new Object[] {conf});
        }
      }
    } catch (ClassNotFoundException fromHive4) {
      InputStream script = MissingTables.class.getResourceAsStream("transactions.sql");
      if (script != null) {
        run(script, conf.get("javax.jdo.option.ConnectionURL"));
      }
    }
  }

  private static void run(InputStream script, String url) throws SQLException {
    try (Scanner statements = new Scanner(script, "UTF-8").useDelimiter(";\\s*");
        Connection metastore = DriverManager.getConnection(url);
        Statement statement = metastore.createStatement()) {
      while (statements.hasNext()) {
        statement.execute(statements.next());
      }
    }
  }
}
