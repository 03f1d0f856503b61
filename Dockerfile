FROM python:3.13-slim
ENV PYTHONUNBUFFERED=1 PARTYHOST_DATA_DIR=/data

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src \
    && useradd --system --uid 1000 partyhost \
    && install -d -o partyhost -m 700 /data

USER partyhost
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["partyhost"]
CMD ["serve", "--host", "0.0.0.0"]
