package hivediff;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.ipc.RPC;
import org.apache.hadoop.ipc.RpcEngine;
import org.apache.hadoop.ipc.WritableRpcEngine;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.service.Service;

/**
 * Hive's LLAP daemon, inside this JVM. It uses reflection, since the shim also links against
 * releases that have no LLAP. Statements find the daemon by its ports, and not through ZooKeeper,
 * where any user of the machine could enter a daemon of their own.
 */
final class LlapNode {
  private static final String LLAP = "org.apache.hadoop.hive.llap.";
  private static final String DAEMON = LLAP + "daemon.impl.LlapDaemon";
  private static final String INFO = LLAP + "LlapDaemonInfo";
  private static final String PROXY = LLAP + "io.api.LlapProxy";

  private static final int EXECUTORS = 4;
  /** Plans count on Hive's default of 1024 MB for each executor. The heap has room for less. */
  private static final int PLANNED_MB = EXECUTORS * 1024;
  private static final int EXECUTORS_MB = 1024;
  /** The daemon does not start with 64 MB. */
  private static final int CACHE_MB = 256;

  /** What a statement must know of the daemon. As on a cluster, a script cannot change the daemon's size. */
  private final Map<String, String> description = new HashMap<>();

  // By these static fields, Hive's code tells whether it runs in a daemon.
  private final Field isDaemon = field(PROXY, "isDaemon");
  private final Field io = field(PROXY, "io");
  private final AtomicReference<Object> info;
  private final Object ownIo;
  private final Object ownInfo;

  static boolean isInstalled() {
    return Arrays.asList(DAEMON, INFO).stream().allMatch(name -> ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null);
  }

  /** Tells a statement what its plan depends on, so that a release without the daemon plans as if it had one. */
  static void describeSizeTo(Configuration statement) {
    statement.set("hive.llap.daemon.service.hosts", "localhost");
    statement.setInt("hive.llap.daemon.num.executors", EXECUTORS);
  }

  /** Starts the daemon from a thread of its own, since the daemon's threads would inherit a session's class loader, which closes. */
  static LlapNode start() throws ExecutionException, InterruptedException {
    FutureTask<LlapNode> start = new FutureTask<>(LlapNode::new);
    Thread thread = new Thread(start, "hivediff-llap");
    thread.setContextClassLoader(LlapNode.class.getClassLoader());
    thread.start();
    return start.get();
  }

  @SuppressWarnings("unchecked")
  private LlapNode() throws Exception {
    // Each Tez session registers the same metrics anew.
    DefaultMetricsSystem.setMiniClusterMode(true);
    confineUmbilical();
    description.put("hive.llap.task.scheduler.am.registry", "");

    Configuration conf = daemonSettings();
    info = (AtomicReference<Object>) field(INFO, "dataRef").get(field(INFO, "INSTANCE").get(null));
    Service daemon;
    try {
      Class.forName(INFO).getMethod("initialize", String.class, Configuration.class).invoke(null, "hivediff", conf);
      daemon = newDaemon(conf);
      daemon.init(conf);
      daemon.start();
      ownInfo = info.get();
      ownIo = io.get(null);
    } finally {
      // Even a start that fails must leave no trace in other statements. The daemon's check of functions would also hold for the planner.
      show(false);
      field("org.apache.hadoop.hive.ql.exec.SerializationUtilities", "globalHook").set(null, null);
    }

    for (String port : Arrays.asList("daemon.rpc", "daemon.yarn.shuffle", "daemon.output.service", "management.rpc")) {
      description.put("hive.llap." + port + ".port", daemon.getConfig().get("hive.llap." + port + ".port"));
    }
    description.put("hive.llap.daemon.memory.per.instance.mb", String.valueOf(PLANNED_MB));
  }

  private Configuration daemonSettings() {
    Configuration conf = new HiveConf();
    describeSizeTo(conf);
    describeTo(conf);
    conf.setInt("hive.llap.daemon.memory.per.instance.mb", EXECUTORS_MB);
    conf.setInt("hive.llap.daemon.output.service.port", 0);
    conf.setBoolean("hive.llap.io.enabled", true);
    conf.set("hive.llap.io.memory.size", CACHE_MB + "Mb");
    conf.setBoolean("hive.llap.io.allocator.direct", false);
    conf.set("hive.llap.io.allocator.alloc.max", "4Mb");
    return conf;
  }

  private static Service newDaemon(Configuration conf) throws Exception {
    String[] folders = {Files.createDirectories(Paths.get(System.getProperty("java.io.tmpdir"), "llap")).toString()};
    int anyPort = 0;
    // The web UI would listen on every interface, and ask for no password. In test mode, with its default port, it does not start.
    int webPort = conf.getInt("hive.llap.daemon.web.port", anyPort);
    List<Object> arguments = new ArrayList<>(Arrays.asList(
        conf, EXECUTORS, (long) EXECUTORS_MB << 20, true, false, (long) CACHE_MB << 20, folders, anyPort, anyPort, anyPort, webPort, "hivediff"));
    Constructor<?> constructor = Class.forName(DAEMON).getConstructors()[0];
    if (constructor.getParameterCount() > arguments.size()) {
      // Hive 4 can open one more port, for clients in a cloud.
      arguments.addAll(8, Arrays.asList(false, anyPort));
    }
    conf.setBoolean("hive.in.test", true);
    try {
      return (Service) constructor.newInstance(arguments.toArray());
    } finally {
      conf.setBoolean("hive.in.test", false);
    }
  }

  /** Each Tez session opens a port for the daemon's tasks to report to. It names 0.0.0.0 in its code, so {@link Loopback} does not reach it. */
  @SuppressWarnings({"unchecked", "deprecation"})
  private static void confineUmbilical() throws ReflectiveOperationException {
    RpcEngine engine = new WritableRpcEngine();
    InvocationHandler confined = (proxy, method, arguments) -> {
      try {
        return method.invoke(engine, Arrays.stream(arguments).map(given -> "0.0.0.0".equals(given) ? "127.0.0.1" : given).toArray());
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    };
    Object confinedEngine = Proxy.newProxyInstance(RpcEngine.class.getClassLoader(), new Class<?>[] {RpcEngine.class}, confined);
    Map<Class<?>, Object> engines = (Map<Class<?>, Object>) field(RPC.class.getName(), "PROTOCOL_ENGINES").get(null);
    synchronized (RPC.class) {
      engines.put(Class.forName(LLAP + "protocol.LlapTaskUmbilicalProtocol"), confinedEngine);
    }
  }

  void describeTo(Configuration conf) {
    description.forEach(conf::set);
  }

  /** Makes this JVM look like a daemon to Hive's code, or like one that never had a daemon. */
  void show(boolean shown) throws IllegalAccessException {
    isDaemon.set(null, shown);
    io.set(null, shown ? ownIo : null);
    info.set(shown ? ownInfo : null);
  }

  private static Field field(String owner, String name) throws ReflectiveOperationException {
    return Loopback.field(Class.forName(owner), name);
  }
}
