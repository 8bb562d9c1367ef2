package hivediff;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.ExplainTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.plan.ExplainWork;
import org.apache.hadoop.io.IOUtils;

/** Adds to what an EXPLAIN has printed a mark, and the same plan as EXTENDED prints it. That saves compiling the query again. */
public final class ExplainTwice implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) throws Exception {
    for (Object task : context.getQueryPlan().getRootTasks()) {
      if (!(task instanceof ExplainTask)) {
        continue;
      }
      ExplainWork work = ((ExplainTask) task).getWork();
      Path file = work.getResFile();
      FileSystem files = file.getFileSystem(context.getConf());
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      IOUtils.copyBytes(files.open(file), text, 4096, true);
      try (PrintStream out = new PrintStream(text, false, "UTF-8")) {
        out.println("EXTENDED by hivediff");
        switchOn(work, "setExtended");
        ExplainTask.class.getMethod("getJSONPlan", PrintStream.class, ExplainWork.class).invoke(task, out, work);
      } catch (ReflectiveOperationException e) {
        return; // Hive cannot print some plans in full. The plain one stands.
      }
      try (OutputStream out = files.create(file)) {
        text.writeTo(out);
      }
    }
  }

  /** Switches on an option of an EXPLAIN. Before Hive 2.2, the work itself has the options. */
  static void switchOn(ExplainWork work, String setter) throws ReflectiveOperationException {
    Object config;
    try {
      config = ExplainWork.class.getMethod("getConfig").invoke(work);
    } catch (NoSuchMethodException e) {
      config = work;
    }
    config.getClass().getMethod(setter, boolean.class).invoke(config, true);
  }
}
