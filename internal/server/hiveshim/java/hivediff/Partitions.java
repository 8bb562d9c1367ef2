package hivediff;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Lets a client, through reflect(), read or change many partitions of a table at once. Hive takes a statement for each. */
public final class Partitions {
  private static final String FROM = " FROM --DERBY-PROPERTIES joinOrder=FIXED\n DBS D, TBLS T, PARTITIONS P";
  private static final String OF_TABLE = " WHERE D.NAME = ? AND T.TBL_NAME = ? AND T.DB_ID = D.DB_ID AND P.TBL_ID = T.TBL_ID";
  private static final List<String> FIGURES = Arrays.asList("numRows", "rawDataSize", "totalSize", "numFiles");

  /**
   * Gives partitions the parameters of a model partition, but their own figures. Each partition has five words: its
   * URL-encoded name, and the {@link #FIGURES}. Returns false, with nothing changed, if a partition is missing.
   */
  public static boolean makeLike(String database, String table, String model, String words) throws SQLException, UnsupportedEncodingException {
    Map<String, List<String>> figures = new HashMap<>();
    List<String> all = Arrays.asList(words.split(" "));
    for (int i = 0; i < all.size(); i += 1 + FIGURES.size()) {
      figures.put(URLDecoder.decode(all.get(i), "UTF-8"), all.subList(i + 1, i + 1 + FIGURES.size()));
    }
    Map<Object, Object> ids = new HashMap<>();
    Metastore.inTransaction(() -> {
      findPartition(database, table, model, ids);
      for (String name : figures.keySet()) {
        findPartition(database, table, name, ids);
      }
    });
    if (!ids.containsKey(model) || !ids.keySet().containsAll(figures.keySet())) {
      return false;
    }
    Metastore.inTransaction(() -> {
      List<Map<String, Object>> parameters = Metastore.select("SELECT PARAM_KEY, PARAM_VALUE FROM PARTITION_PARAMS WHERE PART_ID = ?", ids.get(model));
      for (Map.Entry<String, List<String>> partition : figures.entrySet()) {
        Object id = ids.get(partition.getKey());
        Metastore.execute("DELETE FROM PARTITION_PARAMS WHERE PART_ID = ?", id);
        for (Map<String, Object> parameter : parameters) {
          int figure = FIGURES.indexOf(parameter.get("PARAM_KEY"));
          Metastore.execute("INSERT INTO PARTITION_PARAMS (PART_ID, PARAM_KEY, PARAM_VALUE) VALUES (?, ?, ?)",
              id, parameter.get("PARAM_KEY"), figure < 0 ? parameter.get("PARAM_VALUE") : partition.getValue().get(figure));
        }
      }
    });
    return true;
  }

  private static void findPartition(String database, String table, String name, Map<Object, Object> ids) throws SQLException {
    Metastore.select("SELECT PART_ID" + FROM + OF_TABLE + " AND PART_NAME = ?", database, table, name)
        .forEach(row -> ids.put(name, row.get("PART_ID")));
  }

  /**
   * Returns URL-encoded words with spaces between, four for each parameter of each partition: the
   * partition's name and location, and the parameter's name and value.
   */
  public static String describe(String database, String table) throws SQLException, UnsupportedEncodingException {
    List<Map<String, Object>> rows = new ArrayList<>();
    Metastore.inTransaction(() -> rows.addAll(Metastore.select("SELECT PART_NAME, LOCATION, PARAM_KEY, PARAM_VALUE"
        + FROM + ", SDS S, PARTITION_PARAMS V" + OF_TABLE + " AND S.SD_ID = P.SD_ID AND V.PART_ID = P.PART_ID", database, table)));
    StringJoiner words = new StringJoiner(" ");
    for (Map<String, Object> row : rows) {
      for (Object value : row.values()) {
        words.add(value == null ? "" : URLEncoder.encode(value.toString(), "UTF-8"));
      }
    }
    return words.toString();
  }
}
