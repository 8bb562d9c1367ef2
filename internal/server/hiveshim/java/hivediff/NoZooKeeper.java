package hivediff;

import org.apache.hadoop.conf.Configuration;

/** Stands in for ZookeeperUtils, which the HiveServer2 of 4.1.0 calls and Hive 4.2 no longer has. */
public final class NoZooKeeper {
  public static boolean isKerberosEnabled(Configuration conf) {
    return false;
  }

  /** Returns the user that has logged in by Kerberos. */
  public static String setupZookeeperAuth(Configuration conf, String context, String principal, String keytab) {
    return null;
  }
}
