package com.example;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.json.Json;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Answers a picture that is posted to /read with its boards. */
@SpringBootApplication
@RestController
public class BoardServer {
    private final ChessVision vision;

    BoardServer(ChessVision vision) {
        this.vision = vision;
    }

    /** Spring closes it when the server stops. */
    @Bean
    static ChessVision vision() {
        return ChessVision.create();
    }

    @PostMapping(path = "/read", produces = "application/json")
    String read(@RequestBody byte[] picture) {
        return Json.of(vision.read(picture));
    }

    /** The upload is at fault. A ModelException is the server's fault, and stays a 500. */
    @ExceptionHandler
    ProblemDetail refuse(UnreadableInputException e) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.UNPROCESSABLE_ENTITY, e.reason());
    }

    public static void main(String[] args) {
        SpringApplication.run(BoardServer.class, args);
    }
}
