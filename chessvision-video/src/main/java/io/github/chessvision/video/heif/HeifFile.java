package io.github.chessvision.video.heif;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEFAULT;
import static org.bytedeco.ffmpeg.global.avformat.AV_STREAM_GROUP_PARAMS_TILE_GRID;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStreamGroup;
import org.bytedeco.ffmpeg.avformat.AVStreamGroupTileGrid;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.jspecify.annotations.Nullable;

/** An open HEIC or AVIF file. FFmpeg gives each of its tiles as a stream of one frame, and leaves the layout to us. */
final class HeifFile implements AutoCloseable {
    /** What marks a further picture as the alpha plane, and not as a depth or gain map. */
    private static final Pattern ALPHA =
            Pattern.compile("urn:mpeg:(hevc:2015:auxid:1|mpegB:cicp:systems:auxiliary:alpha)\\x00");

    /** The boxes that describe the pictures come first, and within so many bytes. */
    private static final int DESCRIPTION_BYTES = 1 << 17;

    private final boolean hasAlpha;
    private final MemoryInput input;
    private final AVFormatContext format;
    private final AVPacket packet;
    private final AVFrame coded;
    private final AVFrame rgb;
    private final SwsContext scaler;

    /** Where the streams that are still to be decoded go. */
    private final Map<Integer, List<Place>> places = new HashMap<>();

    private record Place(int left, int top, boolean alpha) {}

    HeifFile(byte[] file) {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        format = avformat.avformat_alloc_context();
        hasAlpha = ALPHA.matcher(
                        new String(file, 0, Math.min(file.length, DESCRIPTION_BYTES), StandardCharsets.ISO_8859_1))
                .find();
        input = new MemoryInput(file);
        packet = avcodec.av_packet_alloc();
        coded = avutil.av_frame_alloc();
        rgb = avutil.av_frame_alloc();
        scaler = swscale.sws_alloc_context();
    }

    DecodedImage decode(int wantedSide) {
        format.pb(input.context);
        check(avformat.avformat_open_input(format, "", avformat.av_find_input_format("mov"), (AVDictionary) null) >= 0);
        Canvas canvas = new Canvas(primaryGrid().map(this::planTiles).orElseGet(this::planSingle), wantedSide);
        IdentityHashMap<AVPacket, List<Place>> alphas = new IdentityHashMap<>();
        try {
            while (!places.isEmpty()) {
                avcodec.av_packet_unref(packet);
                check(avformat.av_read_frame(format, packet) >= 0);
                List<Place> at = places.remove(packet.stream_index());
                if (at != null && at.get(0).alpha()) {
                    alphas.put(avcodec.av_packet_clone(packet), at);
                } else if (at != null) {
                    lay(packet, at, canvas);
                }
            }
            alphas.forEach((alpha, at) -> lay(alpha, at, canvas));
        } finally {
            alphas.keySet().forEach(avcodec::av_packet_free);
        }
        return canvas.picture();
    }

    private Stream<AVStreamGroup> grids() {
        return IntStream.range(0, format.nb_stream_groups())
                .mapToObj(format::stream_groups)
                .filter(group -> group.type() == AV_STREAM_GROUP_PARAMS_TILE_GRID);
    }

    private Optional<AVStreamGroup> primaryGrid() {
        return grids().filter(group -> (group.disposition() & AV_DISPOSITION_DEFAULT) != 0)
                .findFirst();
    }

    private Canvas.Frame planTiles(AVStreamGroup primary) {
        AVStreamGroupTileGrid grid = primary.params_tile_grid();
        place(primary, false);
        grids().filter(other -> hasAlpha
                        && other.index() != primary.index()
                        && other.params_tile_grid().width() == grid.width()
                        && other.params_tile_grid().height() == grid.height())
                .findFirst()
                .ifPresent(alpha -> place(alpha, true));
        return frame(grid.width(), grid.height(), grid.coded_side_data(), grid.nb_coded_side_data());
    }

    private void place(AVStreamGroup group, boolean alpha) {
        AVStreamGroupTileGrid grid = group.params_tile_grid();
        for (int tile = 0; tile < grid.nb_tiles(); tile++) {
            check(grid.offsets_idx(tile) >= 0 && grid.offsets_idx(tile) < group.nb_streams());
            places.computeIfAbsent(group.streams(grid.offsets_idx(tile)).index(), stream -> new ArrayList<>())
                    .add(new Place(grid.offsets_horizontal(tile), grid.offsets_vertical(tile), alpha));
        }
    }

    private Canvas.Frame planSingle() {
        check(format.nb_streams() > 0);
        int primary = 0;
        for (int i = format.nb_streams() - 1; i >= 0; i--) {
            primary = (format.streams(i).disposition() & AV_DISPOSITION_DEFAULT) != 0 ? i : primary;
        }
        AVCodecParameters picture = format.streams(primary).codecpar();
        for (int i = 0; i < format.nb_streams(); i++) {
            AVCodecParameters other = format.streams(i).codecpar();
            // Another picture of the same size is the alpha plane, if it turns out to be grey.
            if (other.width() == picture.width() && other.height() == picture.height() && (i == primary || hasAlpha)) {
                places.put(i, List.of(new Place(0, 0, i != primary)));
            }
        }
        return frame(picture.width(), picture.height(), picture.coded_side_data(), picture.nb_coded_side_data());
    }

    private static Canvas.Frame frame(int width, int height, AVPacketSideData sideData, int count) {
        // Top, bottom, left, right; and a matrix that takes (x, y) to (a x + c y, b x + d y).
        ByteBuffer crop = sideData(sideData, count, AV_PKT_DATA_FRAME_CROPPING).orElse(ByteBuffer.allocate(16));
        ByteBuffer turn = sideData(sideData, count, AV_PKT_DATA_DISPLAYMATRIX).orElse(ByteBuffer.allocate(36));
        int a = turn.getInt(0);
        int b = turn.getInt(4);
        int c = turn.getInt(12);
        int d = turn.getInt(16);
        return new Canvas.Frame(
                crop.getInt(8),
                crop.getInt(0),
                width - crop.getInt(8) - crop.getInt(12),
                height - crop.getInt(0) - crop.getInt(4),
                b != 0,
                a + c < 0,
                b + d < 0);
    }

    private static Optional<ByteBuffer> sideData(@Nullable AVPacketSideData all, int count, int type) {
        return Optional.ofNullable(avcodec.av_packet_side_data_get(all, count, type))
                .map(found -> found.data().capacity(found.size()).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
    }

    private void lay(AVPacket tile, List<Place> at, Canvas canvas) {
        check((tile.flags() & AV_PKT_FLAG_CORRUPT) == 0);
        decode(tile);
        if (at.get(0).alpha() && avutil.av_pix_fmt_desc_get(coded.format()).nb_components() > 1) {
            return;
        }
        avutil.av_frame_unref(rgb);
        rgb.format(avutil.AV_PIX_FMT_RGB24)
                .width(coded.width() / canvas.reduction)
                .height(coded.height() / canvas.reduction);
        check(swscale.sws_scale_frame(scaler, rgb, coded) >= 0);
        ByteBuffer bytes =
                rgb.data(0).capacity((long) rgb.linesize(0) * rgb.height()).asByteBuffer();
        at.forEach(place -> canvas.lay(
                bytes, rgb.linesize(0), rgb.width(), rgb.height(), place.left(), place.top(), place.alpha()));
    }

    private void decode(AVPacket tile) {
        AVCodecParameters parameters = format.streams(tile.stream_index()).codecpar();
        // FFmpeg's own AV1 decoder works on graphics cards only.
        AVCodecContext decoder = avcodec.avcodec_alloc_context3(
                parameters.codec_id() == avcodec.AV_CODEC_ID_AV1
                        ? avcodec.avcodec_find_decoder_by_name("libaom-av1")
                        : avcodec.avcodec_find_decoder(parameters.codec_id()));
        try {
            check(avcodec.avcodec_parameters_to_context(decoder, parameters) >= 0);
            decoder.max_pixels(ImageFiles.MOST_MEGAPIXELS * 1_000_000L).err_recognition(avcodec.AV_EF_EXPLODE);
            check(avcodec.avcodec_open2(decoder, null, (AVDictionary) null) >= 0
                    && avcodec.avcodec_send_packet(decoder, tile) >= 0
                    && avcodec.avcodec_send_packet(decoder, null) >= 0
                    && avcodec.avcodec_receive_frame(decoder, coded) >= 0);
        } finally {
            avcodec.avcodec_free_context(decoder);
        }
    }

    private static void check(boolean holds) {
        if (!holds) {
            throw new UnreadableInputException("the HEIC or AVIF file is damaged or truncated");
        }
    }

    @Override
    public void close() {
        swscale.sws_freeContext(scaler);
        avutil.av_frame_free(rgb);
        avutil.av_frame_free(coded);
        avcodec.av_packet_free(packet);
        if (!format.isNull()) {
            avformat.avformat_close_input(format);
        }
        input.close();
    }
}
