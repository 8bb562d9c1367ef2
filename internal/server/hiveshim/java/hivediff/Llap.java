package hivediff;

import java.util.concurrent.ExecutionException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionPoolManager;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionState;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.Redactor;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Gives LLAP to the statements that ask for it, and keeps it from all others. It is a redactor that
 * redacts nothing, because that hook gets the statement's own copy of the settings before the plan
 * is made. The first statement that asks starts the {@link LlapNode}.
 */
public final class Llap extends Redactor {
  /** Marks the settings of a statement that has LLAP, and so those of the Tez session that it opens. */
  private static final String SERVED = "hivediff.llap";

  private static volatile LlapNode node;
  /** Why there is no node, once a statement has asked for one. Hive would swallow a redactor's exception. */
  private static volatile String lack;

  @Override
  public String redactQuery(String query) {
    try {
      prepare(getConf());
    } catch (Exception e) {
      throw new IllegalStateException("cannot prepare LLAP: " + e, e);
    }
    return query;
  }

  private static synchronized void prepare(Configuration statement) throws Exception {
    boolean asks = asks(statement);
    if (asks) {
      LlapNode.describeSizeTo(statement);
    }
    if (asks && node == null && !startNode()) {
      return;
    }
    if (node != null) {
      node.show(asks);
    }
    if (asks) {
      node.describeTo(statement);
      statement.setBoolean(SERVED, true);
      closePlainTezSession();
    }
  }

  private static boolean startNode() throws InterruptedException {
    lack = "use Hive 3.1.3 or 4.0.1";
    try {
      node = LlapNode.isInstalled() ? LlapNode.start() : null;
    } catch (ExecutionException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      lack = "its start failed with " + cause + "; mend that";
    }
    return node != null;
  }

  /** A Tez session that was opened without LLAP cannot get it later. Hive opens another when it needs one. */
  private static void closePlainTezSession() throws Exception {
    TezSessionState tez = SessionState.get().getTezSession();
    if (tez != null && !tez.getConf().getBoolean(SERVED, false)) {
      // Hive 1 has another name for the method.
      TezSessionPoolManager.class.getMethod("closeIfNotDefault", TezSessionState.class, boolean.class).invoke(TezSessionPoolManager.getInstance(), tez, false);
      SessionState.get().setTezSession(null);
    }
  }

  private static boolean asks(Configuration statement) {
    return "tez".equalsIgnoreCase(statement.get("hive.execution.engine")) && "llap".equalsIgnoreCase(statement.get("hive.execution.mode"));
  }

  /** Without a daemon, Hive can still explain a statement, and run one that needs no job. Any other would fail obscurely. */
  public static final class Refusal implements ExecuteWithHookContext {
    @Override
    public void run(HookContext context) {
      if (asks(context.getConf()) && node == null && !Utilities.getTezTasks(context.getQueryPlan().getRootTasks()).isEmpty()) {
        throw new IllegalStateException("this Hive has no LLAP daemon; " + lack + ", or set hive.execution.mode=container");
      }
    }
  }
}
