// Lets the GearSim page check your Java on this computer. Run it, and leave it running:
//
//     in your IDE, or with        java GearSimCheck.java
//     with JDK 8                  javac GearSimCheck.java      and then      java GearSimCheck
//
// A project with a module-info.java needs this in it: requires java.compiler;
//
// It listens only on this computer, and obeys only the page in the browser that made this file.
// It runs code with your own rights, so keep the file to yourself. It ends after an idle hour.

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * One page's connection, which is a WebSocket. Each side proves that it holds the secret, and
 * neither sends it. The page then sends the runner's own source, so this file never needs updating.
 *
 * <pre>
 *   page                                         this file
 *   GET /proof("address")                  --&gt;
 *   a challenge                            --&gt;
 *                                          &lt;--   proof("file" + that), a challenge, "jdk" or "jre"
 *   proof("page" + that)                   --&gt;
 *   the runner's source, on a click        --&gt;
 *   a request                              --&gt;
 *                                          &lt;--   its answer
 * </pre>
 */
final class GearSimCheck implements Runnable {
    static final String SECRET = "$SECRET", PAGE = "$PAGE", LANGUAGE = "$LANGUAGE";
    static final int PORT = Integer.parseInt("$PORT");
    static final String HOST = "127.0.0.1:" + PORT;

    /** In milliseconds: with no request, and for a connection to prove itself. */
    static final int MOST_IDLE = 3_600_000, MOST_UNPROVEN = 20_000;
    /** In bytes: before a connection has proved itself, and afterwards. */
    static final int LONGEST_GREETING = 64 << 10, LONGEST_REQUEST = 32 << 20;
    static final int MOST_CONNECTIONS = 32;

    /** Safari lets a page reach this computer only through a window, which passes each message on. */
    static final String WINDOW = "<!doctype html><meta charset=utf-8><title>GearSim</title><p>"
        + "Keep this window open while you check Java.<p>Java를 검사하는 동안 이 창을 열어 두세요.<script>"
        + "const page = '$PAGE', target = page == 'null' ? '*' : page;"
        + "setInterval(() => opener ? opener.postMessage('gearsim-window', target) : close(), 300);"
        + "onmessage = ({ source, origin, ports: [port] }) => {"
        + "  if (source != opener || origin != page) return;"
        + "  self.socket?.close();"
        + "  const socket = self.socket = new WebSocket(location.href.replace('http', 'ws'));"
        + "  socket.onopen = () => port.onmessage = ({ data }) => socket.send(data);"
        + "  socket.onmessage = ({ data }) => port.postMessage(data);"
        + "  socket.onclose = onpagehide = () => port.postMessage(null);"
        + "};</script>";

    static final Set<GearSimCheck> connections = ConcurrentHashMap.newKeySet();
    static volatile long lastUse = System.currentTimeMillis();

    final Socket socket;
    final DataInputStream in;
    volatile Path folder;
    volatile AutoCloseable runner;

    GearSimCheck(Socket socket) throws IOException {
        this.socket = socket;
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    public static void main(String[] args) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> connections.forEach(GearSimCheck::close)));
        try (ServerSocket server = new ServerSocket(PORT, MOST_CONNECTIONS, InetAddress.getByName("127.0.0.1"))) {
            if (hasCompiler()) say("Running. Go back to the GearSim page, and leave this open.", "실행 중입니다. 이대로 두고 GearSim 페이지로 돌아가세요.");
            else say("This Java is only a JRE, and has no compiler. Run this file with a JDK.", "이 Java는 JRE라서 컴파일러가 없습니다. JDK로 실행해 주세요.");
            server.setSoTimeout(1000);
            while (System.currentTimeMillis() - lastUse < MOST_IDLE) accept(server);
            say("Ended after an idle hour. Run this file again when you need it.", "한 시간 동안 쓰지 않아 끝냅니다. 필요할 때 다시 실행해 주세요.");
        } catch (BindException taken) {
            say("This file is running already, or another program has its port. If the page does not connect, ask it for a new file.",
                "이미 실행 중이거나 다른 프로그램이 포트를 쓰고 있습니다. 연결되지 않으면 페이지에서 파일을 새로 만들어 주세요.");
        }
        System.exit(0);
    }

    static void accept(ServerSocket server) throws IOException {
        try {
            GearSimCheck connection = new GearSimCheck(server.accept());
            if (connections.size() < MOST_CONNECTIONS && connections.add(connection)) new Thread(connection).start();
            else connection.close();
        } catch (SocketTimeoutException nobodyCame) {
            // It is time to look at the clock.
        }
    }

    @Override public void run() {
        try {
            socket.setSoTimeout(MOST_UNPROVEN);
            socket.setTcpNoDelay(true);
            if (!upgrade() || !exchangeProofs()) return;
            if (!hasCompiler()) System.exit(1); // The page has been told, and the port is wanted for a JDK.
            socket.setSoTimeout(0);
            Function<byte[], String> answer = install(text(receive(LONGEST_REQUEST)));
            while (true) {
                lastUse = System.currentTimeMillis();
                send(answer.apply(receive(LONGEST_REQUEST)));
            }
        } catch (IOException closed) {
            // The page has gone, or was never the page.
        } catch (GeneralSecurityException | ReflectiveOperationException error) {
            error.printStackTrace();
        } finally {
            close();
        }
    }

    /** Answers the HTTP request, and says whether a WebSocket follows. */
    boolean upgrade() throws IOException, GeneralSecurityException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0 && head.length() < LONGEST_GREETING) head.append((char) in.readUnsignedByte());
        String[] lines = head.toString().split("\r\n", -1);
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line : lines) headers.put(line.split(":", 2)[0], line.substring(line.indexOf(':') + 1).trim());

        String key = headers.get("Sec-WebSocket-Key"), origin = headers.get("Origin");
        boolean isFromPage = origin == null ? key == null : origin.equals(PAGE) || origin.equals("http://" + HOST);
        if (!isFromPage || !HOST.equals(headers.get("Host")) || !isSame(lines[0], "GET /" + proof("address") + " HTTP/1.1")) {
            respond("403 Forbidden", "Content-Length: 0", "");
            return false;
        }
        if (key == null) {
            respond("200 OK", "Content-Type: text/html; charset=utf-8\r\nConnection: close", WINDOW);
            return false;
        }
        byte[] accepted = MessageDigest.getInstance("SHA-1").digest(bytes(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"));
        respond("101 Switching Protocols", "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(accepted), "");
        return true;
    }

    void respond(String status, String headers, String body) throws IOException {
        socket.getOutputStream().write(bytes("HTTP/1.1 " + status + "\r\n" + headers + "\r\n\r\n" + body));
    }

    boolean exchangeProofs() throws IOException, GeneralSecurityException {
        String challenge = UUID.randomUUID().toString();
        send(proof("file" + text(receive(LONGEST_GREETING))) + " " + challenge + (hasCompiler() ? " jdk" : " jre"));
        return isSame(text(receive(LONGEST_GREETING)), proof("page" + challenge));
    }

    static String proof(String of) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(bytes(SECRET), "HmacSHA256"));
        StringBuilder digits = new StringBuilder();
        for (byte each : mac.doFinal(bytes(of))) digits.append(String.format("%02x", each));
        return digits.toString();
    }

    /** It takes as long wherever the two differ. */
    static boolean isSame(String one, String other) {
        return MessageDigest.isEqual(bytes(one), bytes(other));
    }

    /** Compiles the runner in a temporary folder. Its files have a form feed between them, and it is GearSimHost. */
    @SuppressWarnings("unchecked")
    Function<byte[], String> install(String sources) throws IOException, ReflectiveOperationException {
        folder = Files.createTempDirectory("gearsim");
        List<String> arguments = new ArrayList<>(Arrays.asList("-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", folder.toString()));
        for (String source : sources.split("\f")) {
            String name = source.replaceFirst("(?s).*?\\bfinal class (\\w+).*", "$1.java");
            arguments.add(Files.write(folder.resolve(name), bytes(source)).toString());
        }
        javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0]));
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        runner = (AutoCloseable) loader.loadClass("GearSimHost").getConstructor(File.class).newInstance(folder.toFile());
        return (Function<byte[], String>) runner;
    }

    static boolean hasCompiler() {
        try {
            return javax.tools.ToolProvider.getSystemJavaCompiler() != null;
        } catch (LinkageError notEvenItsInterface) {
            return false;
        }
    }

    /** A message comes as masked frames, each after its length. */
    byte[] receive(int longest) throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        for (boolean isLast = false; !isLast; ) {
            int flags = in.readUnsignedByte(), size = in.readUnsignedByte() & 127;
            long length = size == 127 ? in.readLong() : size == 126 ? in.readUnsignedShort() : size;
            boolean isClosing = (flags & 15) == 8, isControl = (flags & 8) != 0;
            if (isClosing || length < 0 || length > longest - message.size()) throw new IOException("closed, or too long");
            byte[] frame = new byte[4 + (int) length];
            in.readFully(frame);
            for (int at = 4; at < frame.length; at++) frame[at] ^= frame[at % 4];
            if (!isControl) message.write(frame, 4, (int) length);
            isLast = !isControl && flags >= 128;
        }
        return message.toByteArray();
    }

    void send(String message) throws IOException {
        byte[] body = bytes(message);
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(frame);
        out.write(0x81); // The last frame of a text.
        out.write(body.length < 126 ? body.length : body.length < 65_536 ? 126 : 127);
        if (body.length >= 65_536) out.writeLong(body.length);
        else if (body.length >= 126) out.writeShort(body.length);
        out.write(body);
        frame.writeTo(socket.getOutputStream());
    }

    synchronized void close() {
        try {
            socket.close();
            if (runner != null) runner.close();
            if (folder == null) return;
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        } catch (Exception closedAlready) {
            // At worst, a temporary folder is left to the system.
        } finally {
            connections.remove(this);
        }
    }

    /** In the page's language, if the console can show that. */
    static void say(String english, String korean) {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name()));
        boolean canShowKorean = Charset.isSupported(encoding) && Charset.forName(encoding).newEncoder().canEncode(korean);
        System.out.println(LANGUAGE.equals("ko") && canShowKorean ? korean : english);
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
