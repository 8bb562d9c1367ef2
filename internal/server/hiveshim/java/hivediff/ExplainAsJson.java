package hivediff;

import org.apache.hadoop.hive.ql.exec.ExplainTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * Makes an EXPLAIN print JSON, once its plan is made. On Hive 4 the word FORMATTED can change the
 * plan itself.
 */
public final class ExplainAsJson implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) throws ReflectiveOperationException {
    for (Object task : context.getQueryPlan().getRootTasks()) {
      if (task instanceof ExplainTask) {
        ExplainTwice.switchOn(((ExplainTask) task).getWork(), "setFormatted");
      }
    }
  }
}
