package hivediff;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import org.apache.hive.service.server.HiveServer2;

/**
 * Starts HiveServer2. These system properties add to that:
 *
 * <ul>
 *   <li>hivediff.loopback=HOSTNAME keeps every socket on 127.0.0.1;
 *   <li>hivediff.fence=true keeps every change of a file inside the folder hivediff.root;
 *   <li>hivediff.tether=FOLDER ends the JVM when standard input closes. It then removes the folder,
 *       unless that is the empty string, and ends the process group that the JVM led, if it led one.
 * </ul>
 */
public final class Launcher {
  public static void main(String[] args) throws Exception {
    String folder = System.getProperty("hivediff.tether");
    if (folder != null) {
      Thread tether = new Thread(() -> endWithParent(folder), "hivediff-tether");
      tether.setDaemon(true);
      tether.start();
    }
    String hostName = System.getProperty("hivediff.loopback");
    if (hostName != null) {
      Loopback.confine(hostName);
    }
    if (Boolean.getBoolean("hivediff.fence")) {
      Fence.raise(System.getProperty("hivediff.root"));
    }
    // Hadoop asks for these whenever it writes a job's settings, and the JDK would search the whole class path each time.
    System.setProperty(DocumentBuilderFactory.class.getName(), DocumentBuilderFactory.newInstance().getClass().getName());
    System.setProperty(TransformerFactory.class.getName(), TransformerFactory.newInstance().getClass().getName());
    // A query can call System.exit. Hive's own shutdown would then wait for that query.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      // Not to standard error, which Hive 1 closes after a SET.
      System.out.println("The server's JVM was told to exit.");
      Runtime.getRuntime().halt(1);
    }));
    Thread.setDefaultUncaughtExceptionHandler(Launcher::report);
    try {
      HiveServer2.main(args);
    } catch (Throwable failure) {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  /**
   * An Error in a request ends its thread. Hive 1 then leaves the socket open, and the client would
   * wait for its deadline. The collector closes it.
   */
  private static void report(Thread thread, Throwable failure) {
    System.out.print("Exception in thread \"" + thread.getName() + "\" ");
    failure.printStackTrace(System.out);
    if (thread.getName().startsWith("HiveServer2-Handler-Pool")) {
      System.gc();
    }
  }

  private static void endWithParent(String folder) {
    try {
      while (System.in.read() >= 0) {
        // The parent writes nothing; the pipe closes when it dies, however it dies.
      }
      // A shell cleans up once the JVM is gone, since a running job would write its files anew.
      String script = "read _; [ -z \"$0\" ] || rm -rf -- \"$0\"; kill -s KILL -- \"-$1\"";
      String pid = ManagementFactory.getRuntimeMXBean().getName().split("@")[0];
      new ProcessBuilder("/bin/sh", "-c", script, folder, pid).start();
    } catch (IOException e) {
      e.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
