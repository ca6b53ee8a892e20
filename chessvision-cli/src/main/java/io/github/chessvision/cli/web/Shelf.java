package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** What the server keeps between calls. A page that is closed says no goodbye, so the item unused longest gives way. */
final class Shelf<T> implements AutoCloseable {
    private final String noun;
    private final int most;
    private final Consumer<T> discard;
    private final Map<String, T> items = new LinkedHashMap<>(16, 0.75f, true);

    /** {@code noun} is the name of the parameter, and of the answer's field, that holds an item's id. */
    Shelf(String noun, int most, Consumer<T> discard) {
        this.noun = noun;
        this.most = most;
        this.discard = discard;
    }

    JsonObject add(T item) {
        return put(UUID.randomUUID().toString(), item);
    }

    /** Keeps an item, unless one has its id, and returns the answer that gives the id. */
    synchronized JsonObject put(String id, T item) {
        items.putIfAbsent(id, item);
        if (items.size() > most) {
            remove(items.keySet().iterator().next());
        }
        JsonObject json = new JsonObject();
        json.addProperty(noun, id);
        return json;
    }

    synchronized T find(Query query) {
        T item = items.get(query.text(noun));
        if (item == null) {
            throw new Refusal(
                    400, "no_" + noun, "no such " + noun + "; it has ended, or too many others have come since");
        }
        return item;
    }

    synchronized JsonObject remove(Query query) {
        remove(query.text(noun));
        return new JsonObject();
    }

    private void remove(String id) {
        Optional.ofNullable(items.remove(id)).ifPresent(discard);
    }

    @Override
    public synchronized void close() {
        items.values().forEach(discard);
        items.clear();
    }
}
