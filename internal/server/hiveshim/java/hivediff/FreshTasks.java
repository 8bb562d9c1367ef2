package hivediff;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.HiveDriverRunHook;
import org.apache.hadoop.hive.ql.HiveDriverRunHookContext;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;

/**
 * On a cluster, tasks run in JVMs of their own. Here they share the server's, so this hook clears
 * what they leave behind, before each statement and each MapReduce job. It touches no plan.
 */
public final class FreshTasks implements HiveDriverRunHook {
  /** The share of the heap that the last collection left in use. */
  private static volatile double liveShare;

  @Override
  public void preDriverRun(HiveDriverRunHookContext context) {
    clearReaderContexts();
    beforeJob();
  }

  @Override
  public void postDriverRun(HiveDriverRunHookContext context) {}

  /**
   * Hive has no hook between the jobs of a statement. But for each job Hadoop asks its providers
   * for a cluster, and this one is asked first.
   */
  public static final class BeforeJob extends ClientProtocolProvider {
    @Override
    public ClientProtocol create(Configuration conf) throws IOException {
      beforeJob();
      Fence.expectLinks(conf);
      Measure.beforeJob(conf, asksForMappers(conf) ? conf.getInt("mapreduce.job.maps", 1) : 1);
      boolean local = "local".equals(conf.get("mapreduce.framework.name"));
      // Hadoop's own provider makes the same runner, but first sets the number of mappers to 1.
      return local && asksForMappers(conf) ? new LocalJobRunner(conf) : null;
    }

    private static boolean asksForMappers(Configuration conf) {
      String[] sources = conf.getPropertySources("mapreduce.job.maps");
      return sources != null && !sources[0].endsWith("-default.xml");
    }

    @Override
    public ClientProtocol create(InetSocketAddress address, Configuration conf) {
      return null;
    }

    @Override
    public void close(ClientProtocol client) {}
  }

  private static void beforeJob() {
    // A mapper that reaches its LIMIT sets this flag, and then no reader in the JVM returns a row.
    ExecMapper.setDone(false);
    collectGarbage();
  }

  /** The contexts remember the last file read, and whether reading it failed. */
  private static void clearReaderContexts() {
    try {
      Class<?> holder;
      try {
        holder = Class.forName("org.apache.hadoop.hive.ql.io.IOContextMap");
      } catch (ClassNotFoundException beforeHive2) {
        holder = Class.forName("org.apache.hadoop.hive.ql.io.IOContext");
      }
      holder.getMethod("clear").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * A map join gives up when 55% of the heap is in use, garbage included. The young generation is
   * too small to matter, so it is enough to collect what earlier jobs left in the old one. While there
   * is room, a heap that has hardly grown since the last collection is not worth another.
   */
  private static void collectGarbage() {
    if (heapInUse() > Math.min(Math.max(0.3, liveShare + 0.12), 0.45)) {
      System.gc();
      liveShare = heapInUse();
    }
  }

  private static double heapInUse() {
    Runtime jvm = Runtime.getRuntime();
    return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
  }
}
